about: Replaces a node with a new machine.
optional: [node, machine, clusterNamespace, boshDeployment, boshInstance]
risk: destructive
variants:
  - on: [other]
    text: >-
      Drain the node and replace its machine in the way that it was created. Data on its own disks is lost, so first
      copy what you need. Replace a control plane node only while the others are healthy, and remove its etcd member.
    runOn: platform
    byHand: the machine is created outside the cluster.
  - { on: [supervisor], use: ask-supervisor-support }
