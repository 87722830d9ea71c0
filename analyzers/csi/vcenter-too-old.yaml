format: 1
id: csi/vcenter-too-old
title: The vCenter or VM version is too old for this CSI feature
severity: error
confidence: likely
match:
  - any:
      - The minimum supported vCenter is
      - checkAPI failed for vcenter API version
      - is not supported on vSphere version
      - Online volume expansion is not supported
      - VC version does not support snapshot operations
  - all: [The operation is not supported on the object]
    any: [cns volume, AttachVolume, failed to attach disk]
explains: [$vcenter-wrappers, csi/driver-not-starting]
subject: The vSphere CSI driver
cause: >-
  The driver needs vCenter and ESXi 6.7 Update 3 or later and VM hardware version 15, and later versions for file
  volumes, expansion and snapshots. One of them is below what this operation needs.
steps:
  - text: See the version of vCenter.
    command: govc about
    runOn: govc-cli
    risk: read-only
  - text: >-
      Compare vCenter, hosts and node VMs with the driver's requirements, and upgrade what is too old. A VM must be
      powered off for a hardware upgrade, so drain its node first.
    runOn: vsphere-client
    risk: disruptive
    byHand: it is a choice of vSphere's administrator.
  - use: await-vsphere-csi
source: >-
  kubernetes-sigs/vsphere-csi-driver pkg/csi/service/common/common_controller_helper.go,
  csi/service/vanilla/controller.go, common/cns-lib/vsphere/virtualcentermanager.go. Unverified: "is not supported on
  vSphere version"
examples:
  matches:
    - text: 'checkAPI failed for vcenter API version: 6.5, err=The minimum supported vCenter is 6.7.3'
  ignores:
    - 'vCenter API version: 8.0.2'
