format: 1
id: csi/storage-policy-unmatched
title: Storage policy {{policy|or:of the class}} does not exist or matches no datastore
severity: error
confidence: confirmed
match:
  - all: [No compatible datastores found for storage policy]
    pattern: No compatible datastores
    capture: ['storage policy \\?"(?<policy>[^"\\]+)', 'StorageClass "(?<class>[\w.-]+)"']
  - all: [no pbm profile found with name]
    any: [$driver-words]
    capture: ['with name: \\?"(?<policy>[^"\\]+)', 'StorageClass "(?<class>[\w.-]+)"']
  - all: [none of compatible datastores for given storage policy]
  - all: [no compatible datastore for storage policy ID]
priority: 5
key: [policy]
ask: [category, tag, datastorePath]
subject: Storage policy {{policy|or:of the class}}
cause: >-
  No datastore that the nodes share satisfies the storage policy {{policy|or:that the class names}}, or vCenter knows no
  policy of that name, so no volume is created. This happens, for example, when a datastore loses its tag, a policy is
  renamed, or vSAN has too few hosts for its rules.
steps:
  - text: List the policies, each with the datastores that satisfy it.
    command: govc storage.policy.info -s
    runOn: govc-cli
    risk: read-only
    expect: The class's policy is listed, with a datastore that every node can reach.
  - route: A datastore lacks the policy's tag
    text: Tag a datastore that every node can reach. Other VMs and volumes of this policy may then be placed there too.
    command: govc tags.attach -c {{category}} {{tag}} {{datastorePath}}
    runOn: govc-cli
    risk: changes
  - route: The policy is missing, or its rules cannot be met
    text: Correct the policy's name or rules. Other VMs and volumes may use it.
    runOn: vsphere-client
    risk: changes
    byHand: it is a choice of vSphere's administrator.
  - use: check-claims
source: kubernetes-sigs/vsphere-csi-driver pkg/csi/service/vanilla/controller.go, pkg/csi/service/common/vsphereutil.go
examples:
  matches:
    - text: >-
        Warning  ProvisioningFailed  20s (x8 over 9m)  persistentvolumeclaim/ledger  failed to provision volume with
        StorageClass "fast": rpc error: code = Internal desc = No compatible datastores found for storage policy "Gold
        Tier" on VC "vc.example.net"
      expect:
        p: Gold Tier
    - text: >-
        failed to create volume: none of compatible datastores for given storage policy ID "aa6d", is in the list of
        shared datastore accessible to all nodes
  ignores:
    - 'unable to get datastore: no compatible datastores found for storage policy: Gold'
