format: 1
id: csi/topology-not-configured
title: The CSI driver's topology settings are missing or in conflict
severity: error
confidence: confirmed
match:
  - any:
      - topology category names not specified in the vsphere config secret
      - Zone/Region vsphere category names not specified
    set: { asked: 'yes' }
  - any:
      - requires topology-categories to be specified for multi vCenter
      - zone and region parameters should be skipped when topologyCategories is specified
      - maximum limit of topology categories exceeded
explains: [$volume-symptoms, csi/driver-not-starting]
subject: The configuration of the vSphere CSI driver
cause: >-
  {{#asked}}The request for a volume names zones, because of the class's allowedTopologies or the provisioner's Topology
  feature gate, but csi-vsphere.conf names no tag categories. {{/asked}}Zones are set by topology-categories under
  [Labels], with five categories at most. Several vCenters need it, and it cannot be used with the older keys zone and
  region.
steps:
  - text: List the tag categories.
    command: govc tags.category.ls
    runOn: govc-cli
    risk: read-only
  - use: change-vsphere-csi-config
    text: If the cluster has zones, name their categories in topology-categories alone. If not, remove the zones from the class instead.
  - use: restart-vsphere-csi
  - use: await-vsphere-csi
  - use: check-claims
source: kubernetes-sigs/vsphere-csi-driver pkg/common/config/config.go, pkg/csi/service/vanilla/controller.go (main and v2.3.0)
examples:
  matches:
    - text: >-
        failed to provision volume with StorageClass "zonal": rpc error: code = InvalidArgument desc = topology category
        names not specified in the vsphere config secret
  ignores:
    - 'topology category names: k8s-region, k8s-zone'
