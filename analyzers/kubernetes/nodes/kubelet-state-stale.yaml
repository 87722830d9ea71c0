format: 1
id: kubernetes/kubelet-state-stale
title: The kubelet's saved CPU or memory manager state no longer fits{{#node}} on {{node}}{{/node}}
severity: error
down: kubelet
confidence: confirmed
priority: 30
match:
  - any:
      - could not restore state from checkpoint
      - please drain this node and delete the
      - please drain node and remove policy state file
    capture: (?<file>/var/lib/kubelet/\w+_manager_state)
explains: [$node-down]
subject: Node {{node|or:of unknown name}}
cause: >-
  The CPU or memory manager policy, the reserved resources or the machine's size changed, and the kubelet refuses to
  start from the checkpoint that it saved before{{#file}} in {{file}}{{/file}}.
steps:
  - use: drain-node
    notOn: [talos]
    expect: With the kubelet down, evicted pods stay Terminating until it is back, so a timeout is expected.
  - text: Move the checkpoint aside.
    command: mv --backup=numbered {{file}} /root/
    risk: changes
    notOn: [talos, supervisor]
  - { use: restart-kubelet, notOn: [talos] }
  - { use: uncordon-node, notOn: [talos] }
  - {
      use: change-node-setting,
      text: 'Restore the old policy, or reset the node so that it starts with no saved state.',
      onlyOn: [talos],
    }
  - use: check-kubelet
source: kubernetes/kubernetes v1.34.3 (kubelet)
examples:
  matches:
    - text: >-
        could not restore state from checkpoint: configured policy "static" differs from state checkpoint policy "none",
        please drain this node and delete the CPU manager checkpoint file "/var/lib/kubelet/cpu_manager_state" before
        restarting Kubelet
  ignores: ['"Restored state from checkpoint"']
