format: 1
id: csi/class-parameter-invalid
title: The StorageClass or claim asks for something that the vSphere CSI driver does not support
severity: error
confidence: confirmed
match:
  - any:
      - Parsing storage class parameters failed
      - volume capability not supported
      - Volume capabilities not supported
  - all:
      - 'invalid param: '
    pattern: 'invalid param: \\?"[^"]+" and value'
explains: [$vcenter-wrappers, csi/driver-not-starting]
ask: [newClass, storagePolicy]
subject: The vSphere CSI driver
cause: >-
  A parameter of the StorageClass is unknown to the driver, such as datastore or diskformat from the in-tree plugin, or
  the claim has an access mode, volume mode or file system type that is not valid for this kind of volume.
steps:
  - text: Read the class.
    command: kubectl get storageclass {{storageClass}} -o yaml
    risk: read-only
  - notOn: [vks, supervisor]
    use: create-vsphere-class
    with: { value: storagePolicy }
    values: { parameter: storagepolicyname }
  - use: create-claim-again
    text: The claim needs a class and an access mode that the driver supports.
  - use: check-claims
source: >-
  kubernetes-sigs/vsphere-csi-driver pkg/csi/service/common/common_controller_helper.go,
  csi/service/vanilla/controller.go. Unverified: "Volume capabilities not supported", "invalid param:"
examples:
  matches:
    - text: >-
        rpc error: code = InvalidArgument desc = Parsing storage class parameters failed with error: invalid param:
        "diskformat" and value: "thin"
  ignores: [Parsed storage class parameters]
