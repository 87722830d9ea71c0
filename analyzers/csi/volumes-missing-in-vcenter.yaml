format: 1
id: csi/volumes-missing-in-vcenter
title: vCenter lists far fewer volumes for this cluster than Kubernetes has
severity: warning
confidence: confirmed
match:
  - all: [difference between number of K8s volumes and CNS volumes is greater than threshold]
# A full sync registers the missing volumes, every half hour.
atLeast: { lasting: 45m }
about: none
subject: The vSphere CSI driver
cause: >-
  The driver asks vCenter for the volumes under its cluster-id, and more than list-volume-threshold (50 by default) are
  missing, so it stops comparing attachments with vCenter. This happens, for example, when the cluster-id changes, two
  clusters share one, or vCenter is restored. Do not delete a volume until you know.
steps:
  - text: List vCenter's volumes, with the cluster that each belongs to.
    command: govc volume.ls -l
    runOn: govc-cli
    risk: read-only
  - route: They are under an earlier ID of this cluster
    use: change-vsphere-csi-config
    text: Put the earlier cluster-id back.
  - route: They are under an earlier ID of this cluster
    use: restart-vsphere-csi
  - route: They are missing
    text: Ask the vendor's support to rebuild vCenter's catalogue of disks.
    runOn: vendor-support
    risk: changes
    byHand: a wrong repair can lose volumes.
  - use: vsphere-csi-log
  - text: Check, after the next full sync, that the message has stopped.
    risk: read-only
source: kubernetes-sigs/vsphere-csi-driver pkg/csi/service/vanilla/controller.go, pkg/common/config/config.go
examples:
  matches:
    - text: >-
        rpc error: code = FailedPrecondition desc = difference between number of K8s volumes and CNS volumes is greater
        than threshold.
  ignores:
    - Setting the queryLimit = 10000, ListVolumeThreshold = 50
