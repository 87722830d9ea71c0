format: 1
id: cse/cloud-director-login-failed
title: The cluster cannot log in to Cloud Director
severity: error
confidence: likely
match:
  - all: [Error creating VCD client, to reconcile Cluster]
    capture: Cluster \[(?<cluster>[^\]]+)\]
wraps: true
fallback: true
subject: The cluster's API token
cause: >-
  The provider cannot open a session with Cloud Director{{#cluster}} for cluster {{cluster}}{{/cluster}}, so nodes are
  not added, replaced or removed.
usually: >-
  Common reasons: the API token was revoked or its user was disabled, or the endpoint cannot be reached or is not
  trusted.
steps:
  - use: cse-provider-log
  - text: Check the connection to Cloud Director.
    command: curl -sS -o /dev/null -w "%{http_code}\n" --max-time 15 https://{{site}}/api/versions
    runOn: control-plane-node
    risk: read-only
    expect: >-
      200. Then the token is the cause.
  - text: >-
      If the token is the cause, make a new one as the cluster's owner. Keep private copies, then replace it in the
      cluster's entity and in the Secrets that the provider, the cloud provider and the CSI driver read, and restart
      those three.
    runOn: cloud-director
    risk: changes
    byHand: only the cluster's owner can make a token.
  - use: capv-check-client
    values:
      { client: capvcd-controller-manager, clientNamespace: capvcd-system, errorPattern: 'error creating VCD client' }
source: vmware/cluster-api-provider-cloud-director controllers/vcdcluster_controller.go
examples:
  matches:
    - text: >-
        E0304 09:12:01.100200       1 controller.go:326] "Reconciler error" err="Error creating VCD client to
        reconcile Cluster [shop] infrastructure: 401 Unauthorized" controller="vcdcluster"
      expect: { c: shop }
  ignores:
    - I0304 09:12:01.100200       1 vcdcluster_controller.go:700] "Resources for load balancer are ready"
      controller="vcdcluster"
