format: 1
id: capv/vcenter-session-failing
title: The vSphere provider cannot open a session with vCenter
severity: error
match:
  - any:
      - failed to create vCenter session
      - VCenterUnreachable
      - unexpected error while probing vcenter
wraps: true
fallback: true
symptom: true
subject: vCenter
cause: The provider cannot connect and log in to vCenter, so no VM is created or deleted.
steps:
  - text: Read the conditions, and the server that is used.
    command: >-
      kubectl get vsphereclusters.infrastructure.cluster.x-k8s.io -A -o jsonpath='{range .items[*]}{.metadata.name}
      {.spec.server} {.status.conditions[*].message}{"\n"}{end}'
    risk: read-only
  - text: Read the log of the provider.
    command: kubectl logs -n capv-system deployment/capv-controller-manager -c manager --tail=100
    risk: read-only
  - text: Correct the server, thumbprint or credentials.
    risk: changes
    byHand: the fix depends on what the steps above show.
    forUnknownError: true
  - text: Check that the provider has a session for every cluster.
    command: >-
      kubectl wait --for=condition=VCenterAvailable vsphereclusters.infrastructure.cluster.x-k8s.io --all -A
      --timeout=10m
    risk: read-only
source: kubernetes-sigs/cluster-api-provider-vsphere pkg/session/session.go
examples:
  matches:
    - text: >-
        E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to create vCenter session: Post
        \"https://vc.north.example/sdk\": EOF"
  ignores:
    - Created and cached vSphere client session
