format: 1
id: kubernetes/provisioner-needs-self-link
title: The volume provisioner is too old for this Kubernetes version
severity: error
confidence: confirmed
match:
  - all: selfLink was empty
explains: [kubernetes/provisioner-not-running]
subject: The volume provisioner
cause: >-
  The provisioner depends on the selfLink field, which the API server stopped filling in Kubernetes 1.20, so it drops
  every claim and they stay Pending. The retired nfs-client-provisioner image is the usual one.
steps:
  - text: Find the provisioner's image.
    command: kubectl get deployments -A -o wide | grep -i provisioner
    risk: read-only
  - text: >-
      Upgrade it: nfs-subdir-external-provisioner 4.0 or later replaces nfs-client-provisioner. Keep its provisioner
      name, server and path. The RemoveSelfLink feature gate does not help from Kubernetes 1.24 on.
    risk: changes
    byHand: the new version needs its own image and RBAC rules.
  - use: await-claim-bound
source: https://github.com/eGovFramework/egovframe-msa-edu/pull/36
examples:
  matches:
    - text: >-
        E0304 09:12:01.100200       1 controller.go:1004] provision "books/ledger" class "nfs": unexpected error
        getting claim reference: selfLink was empty, can't make reference
    - text: selfLink was empty, can't make reference
  ignores:
    - 'I0304 09:12:01.100200       1 controller.go:987] provision "books/ledger" class "nfs": started'
