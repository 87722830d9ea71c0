format: 1
id: tkgi/vcenter-password-misread
title: The vSphere cloud controller cannot read its vCenter credentials
severity: error
confidence: likely
match:
  - all: ['failed to get instance ID from cloud provider: Credentials not found']
    from: vcap|\.stderr\.log|service-instance_|master[./][\da-f]{8}
  - all: ['failed to get instance ID from cloud provider: Credentials not found']
    pattern: syncing '[\da-f]{8}-[\da-f-]{27}'
about: none
explains: [kubernetes/pod-unschedulable]
reach: cluster
versions: { tkgi: '<1.18.3 || 1.19.0' }
subject: vSphere cloud controller manager
cause: >-
  The cloud controller manager finds no usable vCenter credentials, so new nodes keep the uninitialized taint and pods
  stay Pending. On TKGI 1.18 before 1.18.3, and on 1.19.0, this happens when the password starts with a special
  character or contains a backslash.
steps:
  - text: >-
      Upgrade the tile to TKGI 1.18.3, or 1.19.1 or later, or give the account a password without those characters and
      enter it in every tile that uses the account. Do not remove the nodes' taint by hand.
    runOn: opsman
    risk: changes
    byHand: a password does not belong on a command line.
  - use: tkgi-apply-tile
  - use: tkgi-upgrade-cluster
  - text: Check that no node is still uninitialized.
    command: taints=$(kubectl get nodes -o 'jsonpath={.items[*].spec.taints[*].key}' --request-timeout=30s) && ! printf '%s\n' "$taints" | grep -F node.cloudprovider.kubernetes.io/uninitialized
    runOn: cluster
    risk: read-only
source: pivotal-cf/docs-pks release-notes.html.md.erb (1.18)
references:
  - title: Known issues of TKGI 1.18
    url: https://docs.vmware.com/en/VMware-Tanzu-Kubernetes-Grid-Integrated-Edition/1.18/tkgi/GUID-release-notes.html#1-18-2-chars-password
examples:
  matches:
    - text: "E0302 10:00:00.000001 9 node_controller.go:236] error syncing '7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47': failed to get instance ID from cloud provider: Credentials not found, requeuing"
  ignores:
    - 'failed to get instance ID from cloud provider: instance not found'
