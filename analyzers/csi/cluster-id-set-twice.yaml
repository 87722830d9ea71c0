format: 1
id: csi/cluster-id-set-twice
title: The CSI driver has a cluster ID both in its Secret and in a ConfigMap
severity: error
confidence: confirmed
match:
  - all: [Cluster ID is present in vSphere Config Secret]
explains: [$volume-symptoms, csi/driver-not-starting]
reach: cluster
subject: The configuration of the vSphere CSI driver
cause: >-
  The driver once started with no cluster-id, generated one and kept it in the ConfigMap vsphere-csi-cluster-id. Now its
  configuration has one too, and it stops instead of choosing. vCenter has this cluster's volumes under the one in the
  ConfigMap, so do not delete that.
steps:
  - text: Read the ID that is in use.
    command: kubectl get configmap -n {{csiNamespace}} vsphere-csi-cluster-id -o 'jsonpath={.data.clusterID}'
    risk: read-only
  - use: change-vsphere-csi-config
    text: Remove the line cluster-id.
  - use: restart-vsphere-csi
  - use: await-vsphere-csi
source: kubernetes-sigs/vsphere-csi-driver pkg/csi/service/driver.go
examples:
  matches:
    - text: >-
        Cluster ID is present in vSphere Config Secret as well as in vsphere-csi-cluster-id ConfigMap. Please remove the
        cluster ID from vSphere Config Secret.
  ignores:
    - clusterID is not provided in vSphere Config Secret, generated a new clusterID 0a1b2c3d
