format: 1
id: vmop/storage-quota-exceeded
title: The vSphere Namespace{{#namespace}} {{namespace}}{{/namespace}} has exhausted its quota of a storage policy
severity: error
confidence: confirmed
match:
  - all: [insufficient storage quota for storage policy]
    capture: storage policy resource \S+ namespace (?<namespace>[a-z0-9-]+)
explains:
  [$machine-symptoms, csi/supervisor-claim-unbound, kubernetes/claim-pending, kubernetes/volume-provisioning-failing]
ask: [policyIdAndMiB]
subject: vSphere Namespace {{namespace|or:of the request}}
cause: >-
  The Supervisor counts the disks of VMs, volumes and snapshots against the namespace's limit for their storage policy,
  and this request would exceed it. Free space on the datastore does not help. A rolling update needs space for a whole
  new node before an old one is removed, so a cluster that fits can still fail to upgrade.
steps:
  - text: Read the limits, and what counts against them.
    command: kubectl get storagepolicyquotas -n {{namespace}} -o yaml
    risk: read-only
  - use: extend-vsphere-namespace
    text: Raise the limit. Give the policy's ID (spec.storagePolicyId above) and the new limit in MiB, as ID=LIMIT.
    with: { item: policyIdAndMiB }
    values:
      change: >-
        ($item | split("=")) as [$id, $mib] | select(any(.storage_specs[]; .policy == $id)) | {storage_specs:
        [.storage_specs[] | if .policy == $id then .limit = ($mib | tonumber) else . end]}
  - use: vmop-await-vms
    text: For a volume, check that its claim binds instead.
source: >-
  The quota webhook's refusal, as the tests of kubernetes-sigs/vsphere-csi-driver quote it; vmware-tanzu/vm-operator
  external/storage-policy-quota
examples:
  matches:
    - text: >-
        denied the request: Operation denied due to insufficient storage quota for storage policy resource fjord-np1-x7,
        namespace north
      expect: { namespace: north }
  ignores:
    - Updated storage quota for storage policy gold
