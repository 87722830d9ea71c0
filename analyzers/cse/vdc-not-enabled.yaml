format: 1
id: cse/vdc-not-enabled
title: The organization VDC is not enabled for Kubernetes clusters of this kind
severity: error
confidence: confirmed
match:
  - any:
      - OVDC not enabled for
      - Org VDC is not enabled for Kubernetes
      - TKG+ is not enabled on CSE server
about: none
explains: [$request-symptoms]
subject: Container Service Extension
cause: >-
  A provider must enable each organization VDC for a cluster runtime, which publishes its placement policy there. That
  was not done for this VDC, or the runtime is disabled in the server's configuration.
steps:
  - text: See what each VDC is enabled for.
    command: vcd cse ovdc list
    runOn: vcd-cli
    risk: read-only
  - text: >-
      As a provider administrator of CSE 3, enable the VDC for native clusters. For TKG+, give --tkg-plus instead, after
      turning it on in the configuration of the server.
    command: vcd cse ovdc enable {{vdc}} -n -o {{organization}}
    runOn: vcd-cli
    risk: changes
  - use: cse-check-cluster
source: >-
  vmware/container-service-extension container_service_extension/rde/backend/cluster_service_1_x.py,
  container_service_extension/server/request_handlers/pks/pks_cluster_handler.py,
  container_service_extension/rde/ovdc_service.py
examples:
  matches:
    - text: 'Error: OVDC not enabled for native'
  ignores: [OVDC already enabled for native]
