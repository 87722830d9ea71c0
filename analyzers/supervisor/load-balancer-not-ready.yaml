format: 1
id: supervisor/load-balancer-not-ready
title: The load balancer gives the Supervisor's API no address
severity: error
match:
  - any: [Timed out waiting for LB service update]
# A healthy set-up can show it for a quarter of an hour.
atLeast: { lasting: 30m }
symptom: true
about: none
subject: Supervisor load balancer
cause: >-
  vCenter waits for the Service kube-apiserver-lb-svc to get a virtual IP from the load balancer (Avi, NSX, HAProxy or
  the Foundation Load Balancer), and it has none. The set-up does not continue without it. The controller that talks to
  the load balancer has the reason, such as a refused login or certificate, or no free address.
steps:
  - text: Read the Service's events.
    command: kubectl describe service -n kube-system kube-apiserver-lb-svc
    runOn: supervisor-vm
    risk: read-only
  - text: Find the controller, and read its log.
    command: kubectl get pods -A | grep -E 'vmware-system-(ako|lbapi|nsx|netop)'
    runOn: supervisor-vm
    risk: read-only
  - text: Fix what it reports, in the load balancer or in the Supervisor's settings for it.
    risk: changes
    byHand: the fix depends on what the controller reports.
  - use: check-supervisor
source: >-
  vCenter's status messages, as public lab notes quote them. Unverified: the names of the Service and namespaces in
  vSphere 9.
examples:
  matches:
    - text: Timed out waiting for LB service update. This operation is part of the cluster enablement and will be retried.
  ignores:
    - |
      2025-03-04T09:00:00.000Z warning wcp Timed out waiting for LB service update.
      2025-03-04T09:12:00.000Z warning wcp Timed out waiting for LB service update.
      2025-03-04T09:50:00.000Z info wcp Cluster domain-c21 is running
