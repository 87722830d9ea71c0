format: 1
id: kubernetes/no-matching-volume
title: No PersistentVolume matches {{#claim}}claim {{claim}}{{/claim}}{{^claim}}a claim{{/claim}}
severity: error
confidence: confirmed
match:
  - any: [find available persistent volumes]
  - any: [Cannot bind to requested volume]
    capture: 'requested volume "(?<volume>[\w.-]+)": (?<why>[\w ]+)'
  - any: [already bound to a different claim]
  - any: ['no volume plugin matched name: kubernetes.io/no-provisioner']
defaults:
  volume: [PersistentVolume.name]
  namespace: [PersistentVolumeClaim.namespace, Pod.namespace]
subject: '{{#claim}}Claim {{claim}}{{/claim}}{{^claim}}A claim{{/claim}}'
cause: >-
  The claim needs a volume that already exists, and none fits.{{#why}} For {{volume}}: {{why}}.{{/why}} A volume must
  be Available, of the same storage class and volume mode, large enough, offer the access mode, and, if it is local,
  be on a node that the pod may run on. A Released volume still points to its old claim and is not offered again.
steps:
  - use: describe-claim
  - text: Compare the volumes with it.
    command: kubectl get pv -o wide
    risk: read-only
  - text: >-
      Create a volume that fits, or correct the one that was meant. A Released volume still contains the data of its
      last claim: back that up and ask its owner before clearing spec.claimRef, and never do so while its reclaim policy
      is Delete.
    risk: changes
    byHand: the bundle does not show how the volumes differ from the claim. Add both as YAML to get a command.
  - use: await-claim-bound
source: >-
  Kubernetes 1.17.5 and 1.34.3 kube-scheduler and kube-controller-manager. Unverified: "no volume plugin matched name"
references:
  - { title: Persistent volumes, url: 'https://kubernetes.io/docs/concepts/storage/persistent-volumes/' }
examples:
  matches:
    - text: >-
        Warning  FailedScheduling  9s  default-scheduler  0/3 nodes are available: 3 node(s) didn't find available
        persistent volumes to bind.
    - text: >-
        Warning  VolumeMismatch  9s  persistentvolume-controller  Cannot bind to requested volume "ledger-pv":
        storageClassName does not match
      expect:
        w: storageClassName does not match
  ignores:
    - Normal  WaitForFirstConsumer  3s  persistentvolume-controller  waiting for first consumer to be created before
      binding
