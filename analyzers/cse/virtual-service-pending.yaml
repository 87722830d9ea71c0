format: 1
id: cse/virtual-service-pending
title: The cluster's load balancer stays pending
severity: error
confidence: likely
match:
  - any: [Virtual Service is still pending]
  - any: [is still pending. Virtual service status]
atLeast: { lasting: 15m }
subject: The virtual service of the control plane
cause: >-
  The virtual service was created but the load balancer has not started it, so the cluster has no API address. A few
  minutes are normal while service engines start. Longer usually means that they cannot be deployed, get no address, or
  have no licence.
steps:
  - use: cse-provider-log
  - text: Read the virtual service's events, the service engines' state and the licence use.
    runOn: avi-controller
    risk: read-only
  - text: Supply the capacity, addresses or licences that are missing.
    runOn: avi-controller
    risk: changes
    byHand: that is done in the Avi controller.
  - use: cse-await-cluster
source: vmware/cluster-api-provider-cloud-director controllers/vcdcluster_controller.go
examples:
  matches:
    - text: |-
        2025-03-04T09:00:01.100Z I0304 09:00:01.100200       1 vcdcluster_controller.go:640] "Error getting load balancer. Virtual Service is still pending"
        2025-03-04T09:10:01.100Z I0304 09:10:01.100200       1 vcdcluster_controller.go:640] "Error getting load balancer. Virtual Service is still pending"
        2025-03-04T09:20:01.100Z I0304 09:20:01.100200       1 vcdcluster_controller.go:640] "Error getting load balancer. Virtual Service is still pending"
  ignores:
    - >-
      2025-03-04T09:00:01.100Z I0304 09:00:01.100200       1 vcdcluster_controller.go:640] "Error getting load
      balancer. Virtual Service is still pending"

      2025-03-04T09:01:01.100Z I0304 09:01:01.100200       1 vcdcluster_controller.go:640] "Error getting load
      balancer. Virtual Service is still pending"
