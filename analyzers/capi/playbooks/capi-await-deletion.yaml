about: Waits until a Machine is gone.
optional: [machine, machineCluster, machineNamespace, namespace]
runOn: management-cluster
steps:
  - if: machine
    text: Check that the Machine is gone.
    command: kubectl wait --for=delete machines.cluster.x-k8s.io {{machine}} -n {{namespace}} --timeout=15m
    risk: read-only
  - unless: machine
    use: capi-await-machines
