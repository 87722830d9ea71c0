format: 1
id: kubernetes/claim-missing
title: A pod uses claim {{claim}}, which does not exist or is being deleted
severity: error
confidence: confirmed
match:
  - all: [persistentvolumeclaim "]
    any: [FailedScheduling, nodes are available, Unschedulable]
    pattern: persistentvolumeclaim "(?<claim>[\w.-]+)" (?:not found|is being deleted)
  - all: persistentvolumeclaim
    pattern: ^\s*persistentvolumeclaim "(?<claim>[\w.-]+)" (?:not found|is being deleted)
    confidence: likely
key: [claim]
about:
  kind: Pod
subject: Claim {{claim}}
cause: >-
  The pod{{#pod}} {{pod}}{{/pod}} mounts PersistentVolumeClaim {{claim}}, which is missing from its namespace or is
  being deleted, so it cannot be scheduled. The claim was never created, has another name or namespace, or was
  removed.
steps:
  - text: Look for the claim in every namespace.
    command: kubectl get pvc -A
    risk: read-only
  - text: If it once existed, see whether its volume was kept.
    command: kubectl get pv
    risk: read-only
    expect: >-
      A Released volume with this CLAIM still contains the data; a new claim gets an empty volume unless it is bound to
      that one.
  - route: It should exist
    text: Create the claim in the pod's namespace, bound to its old volume if it had one.
    risk: changes
    byHand: the bundle does not show its size, class or data.
  - route: The reference is wrong
    use: change-pod-template
    text: Correct claimName.
  - use: undo-newest-revision
  - use: await-workload
source: Kubernetes 1.34.3 kube-scheduler; ceph/ceph-csi docs/intree-migrate.md
examples:
  matches:
    - text: >-
        Warning  FailedScheduling  9s  default-scheduler  0/3 nodes are available: persistentvolumeclaim "ledger" not
        found.
      expect:
        c: ledger
    - text: persistentvolumeclaim "data" not found
  ignores: [persistentvolumeclaim "ledger" deleted]
