about: Finds a storage driver's pods and shows the log of one.
optional: [driverNamespace, driverPod]
runOn: cluster
steps:
  - text: Find the storage driver's pods.
    command: kubectl get pods -A -o wide | grep -iE 'csi|provisioner'
    risk: read-only
    expect: Every container is ready. If there is no pod, the driver is not installed.
  - text: Read the log of the affected one.
    command: kubectl -n {{driverNamespace}} logs {{driverPod}} --all-containers --tail=200
    risk: read-only
