format: 1
id: cse/node-script-failed
title: kubeadm init or join failed on a node of a native CSE cluster
severity: error
confidence: likely
match:
  - any:
      - Initialize cluster script execution failed
      - Join cluster script execution failed
      - Could not initialize cluster
      - Could not join cluster
      - 'Join cluster failure:'
      - Couldn't initialize cluster
      - Couldn't join cluster
      - NFSD script execution failed
wraps: true
about: none
fallback: true
explains: [$request-symptoms]
subject: Container Service Extension
cause: CSE created the VM, but its script to start or join Kubernetes failed.
usually: >-
  Usual reasons: the node cannot resolve names or pull images, cannot reach the control plane on port 6443, or, on a
  resize, the cluster's join token has expired.
steps:
  - use: cse-server-errors
  - text: If the VM was kept (rollback off), read the log of its kubelet.
    command: sudo journalctl -u kubelet --no-pager -n 100
    runOn: node
    risk: read-only
  - text: Fix the network, DNS or template that the script's output points to.
    runOn: cloud-director
    risk: changes
    byHand: the fix depends on what the steps above show.
    forUnknownError: true
  - use: cse-check-cluster
source: >-
  vmware/container-service-extension container_service_extension/rde/backend/cluster_service_1_x.py,
  container_service_extension/rde/backend/cluster_service_2_x_tkgm.py,
  container_service_extension/rde/backend/cluster_service_2_x.py
examples:
  matches:
    - text: "Error creating cluster 'fjord': Join cluster script execution failed on worker node node-x1"
  ignores: [Join cluster script finished]
