about: Lets a node accept pods again.
optional: [node]
variants:
  - {
      on: [other],
      text: 'Uncordon the node, so that it accepts pods again.',
      command: 'kubectl uncordon {{node}}',
      runOn: cluster,
      risk: changes,
    }
  - { on: [supervisor], steps: [] }
