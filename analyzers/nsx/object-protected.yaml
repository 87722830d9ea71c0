format: 1
id: nsx/object-protected
title: NSX refuses to change an object that {{owner|or:another principal}} created
severity: error
confidence: confirmed
match:
  - all: [attempts to delete or modify an object of type]
    capture:
      - createUser=(?<owner>[\w.@-]+)
      - Principal \\*'(?<principal>[^'\\]+)
about: none
explains: [nsx/object-not-realized, tkgi/nsx-request-failed, bosh/nsx-request-failed]
ask: [nsxManager, nsxUser]
subject: NSX
cause: >-
  What a principal identity creates in NSX is protected from every other account, administrators too. {{principal|or:The
  caller}} is not the owner. Either someone is changing by hand what NCP or the platform manages, or the platform now
  logs in as an identity other than the one that made the object.
steps:
  - text: See whether the owner still exists, and which certificate it has. It asks for the password.
    command: curl -fsS -u {{nsxUser}} https://{{nsxManager}}/api/v1/trust-management/principal-identities
    runOn: workstation
    risk: read-only
  - text: >-
      Make the change through the Kubernetes object or the platform that owns it. If the owner is permanently gone, ask
      the vendor's support to remove the leftovers.
    runOn: platform
    risk: changes
    byHand: overriding the protection can disconnect a running cluster.
  - text: Repeat the operation, and check that it succeeds.
    runOn: same-place
    risk: read-only
source: vmware-tanzu/nsx-operator pkg/nsx/util/utils_test.go; public notes that quote NSX's error 289
examples:
  matches:
    - text: >-
        Principal 'admin' with role '[enterprise_admin]' attempts to delete or modify an object of type nsx$Segment it
        doesn't own. (createUser=wcp-cluster-user-1, allowOverwrite=null)
      expect: { owner: wcp-cluster-user-1 }
  ignores:
    - Principal 'admin' modified an object of type Segment
