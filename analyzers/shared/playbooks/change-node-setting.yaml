about: Says where a permanent change to a node's operating system goes. The rule's `text` says what to change.
optional: [node]
runOn: platform
risk: disruptive
byHand: the change depends on how the nodes are defined.
source: >-
  From each platform's documented design. Unverified: the names of fields in each release.
variants:
  - on: [other]
    text: Make the change on the node, and in whatever builds it.
    runOn: node
    byHand: the file and the tool depend on the operating system.
  - on: [cluster-api]
    text: >-
      Cluster API replaces nodes, so an edit on one is lost. Make the change in the node image, the
      KubeadmConfigTemplate and KubeadmControlPlane, or the Cluster's variables if it has a ClusterClass. All nodes are
      then replaced, one at a time.
  - on: [vks]
    text: >-
      VKS replaces nodes, and does not support edits on them. Make the change in the Cluster's variables on the
      Supervisor, which replaces every node, one at a time. If its class has no variable for it, ask Broadcom's support.
  - on: [tkgi]
    text: >-
      BOSH undoes edits on a VM. Make the change in the TKGI tile, a profile or a BOSH runtime config, and update the
      cluster, which drains one node at a time.
  - on: [openshift]
    text: >-
      The Machine Config Operator owns the nodes' files. Make the change in a MachineConfig, KubeletConfig or
      ContainerRuntimeConfig, which drains and reboots the pool's nodes one at a time.
  - on: [talos]
    text: Talos has no files to edit. Make the change in the machine configuration, and apply it with talosctl, which
      may reboot the node.
  - on: [managed]
    text: The provider replaces nodes, so an edit on one is lost. Make the change in the node pool's settings or image,
      which replaces its nodes.
  - { on: [supervisor], use: ask-supervisor-support }
