format: 1
id: vmop/boot-disk-too-small
title: The boot disk that {{vm|or:a VM}} asks for is smaller than the one it has
severity: error
confidence: confirmed
match:
  - all: [cannot shrink boot disk from]
    pattern: from (?<bytes>\d+) bytes to (?<asked>\d+) bytes
explains: [$machine-symptoms]
subject: VM {{vm|or:of unknown name}}
cause: >-
  The VM's bootDiskCapacity is {{asked}} bytes, but its disk, which comes from the image, has {{bytes}}. A disk can only
  grow, so VM Operator does not finish setting up the VM.
steps:
  - text: Ask for the size that the disk has. For a node of a cluster, raise the size in the Cluster instead.
    command: >-
      kubectl patch virtualmachines.vmoperator.vmware.com -n {{namespace}} {{vm}} --type=merge -p
      '{"spec":{"advanced":{"bootDiskCapacity":{{bytes|json}}}}}'
    risk: changes
    edits: object
  - use: vmop-await-vms
source: vmware-tanzu/vm-operator pkg/providers/vsphere/session/session_vm.go
examples:
  matches:
    - text: cannot shrink boot disk from 21474836480 bytes to 10737418240 bytes
      expect: { command: '"21474836480"' }
  ignores:
    - Resized boot disk from 10737418240 bytes to 21474836480 bytes
