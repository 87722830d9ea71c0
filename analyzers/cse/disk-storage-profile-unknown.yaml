format: 1
id: cse/disk-storage-profile-unknown
title: The StorageClass names the storage profile {{profile}}, which the VDC does not have
severity: error
confidence: confirmed
match:
  - all: ['unable to find storage profile [', for disk]
    pattern: storage profile \[(?<profile>[^\]]*)\] for disk
    capture: ['with StorageClass \\*"(?<storageClass>[\w.-]+)']
key: [profile]
ask: [newProfile]
subject: Storage profile {{profile}}
cause: >-
  The CSI driver makes each named disk in the storage policy that the parameter storageProfile of the StorageClass
  gives. The VDC offers none of exactly that name, so new claims stay Pending. The parameters of a StorageClass
  cannot be changed, but volumes that exist do not depend on it.
steps:
  - text: Find the class, and compare with the VDC's storage policies in the portal.
    command: kubectl get storageclasses -o custom-columns=NAME:.metadata.name,PROFILE:.parameters.storageProfile
    runOn: cluster
    risk: read-only
  - use: save-object
    values: { kind: StorageClass }
    with: { name: storageClass }
  - text: Recreate the class with a policy that the VDC has.
    command: >-
      new=$(kubectl patch storageclass {{storageClass}} --type merge -p '{"parameters":{"storageProfile":{{newProfile|json}}
      } }' --dry-run=client -o yaml) && printf '%s\n' "$new" | kubectl replace --force -f -
    runOn: cluster
    risk: changes
  - text: Check that no claim is Pending after the next retry, within five minutes.
    command: out=$(kubectl get pvc -A) && ! printf '%s\n' "$out" | grep -w Pending
    runOn: cluster
    risk: read-only
source: vmware/cloud-director-named-disk-csi-driver pkg/vcdcsiclient/disks.go
examples:
  matches:
    - text: >-
        ProvisioningFailed: failed to provision volume with StorageClass "fast": rpc error: code = Unknown desc
        = unable to create disk [pvc-1a2b] with size [1024]MB: [unable to find storage profile [Gold] for disk
        [pvc-1a2b]]
      expect: { profile: Gold, storageClass: fast }
  ignores: ['Using storage profile [Gold] for disk [pvc-1a2b]']
