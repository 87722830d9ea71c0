about: Repeats the tkgi operation that failed, and checks the cluster.
optional: [cluster]
steps:
  - text: >-
      Run the tkgi operation again. An update or upgrade restarts nodes in turn. Only a cluster that never came up is
      deleted and recreated: deleting one erases its VMs and disks.
    runOn: tkgi-cli
    risk: disruptive
    byHand: it must be the same operation, with the options that you gave it.
  - use: tkgi-check-cluster
