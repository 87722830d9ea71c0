format: 1
id: cse/kubeconfig-not-in-guest
title: A cluster made before CSE 3.1.3 cannot be resized with 3.1.3
severity: error
confidence: confirmed
match:
  - any: [kubeconfig not found in control plane extra configuration]
about: none
explains: [$request-symptoms]
subject: Container Service Extension
cause: >-
  CSE 3.1.3 makes new workers read the kubeconfig from the control plane VM's extra configuration, which older clusters
  do not have. CSE 3.1.4 no longer needs it.
steps:
  - { use: cse-upgrade, values: { release: '3.1.4' } }
  - text: Start the server.
    command: systemctl start cse
    risk: changes
  - use: cse-check-cluster
source: >-
  vmware/container-service-extension container_service_extension/rde/backend/cluster_service_2_x_tkgm.py
examples:
  matches:
    - text: 'ERROR :: kubeconfig not found in control plane extra configuration'
  ignores: [kubeconfig found in control plane]
