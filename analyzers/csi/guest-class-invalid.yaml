format: 1
id: csi/guest-class-invalid
title: The StorageClass of a VKS cluster does not name a class of the Supervisor
severity: error
confidence: confirmed
match:
  - all: [is not a valid GC CSI parameter]
    capture: Volume parameter (?<parameter>\S+) is not
  - all: [svstorageclass, is not set in the]
explains: [kubernetes/claim-pending, kubernetes/volume-provisioning-failing]
platforms: [vks]
ask: [newClass, supervisorClass]
subject: StorageClass {{storageClass|or:of the claim}}
cause: >-
  In a VKS cluster the driver only forwards claims to the Supervisor, so a class needs the parameter svStorageClass and
  accepts none of the usual ones{{#parameter}}, such as {{parameter}}{{/parameter}}. Classes that were written for other
  vSphere clusters, or restored from one, do not work here.
steps:
  - text: List the classes that the Supervisor has put into the cluster. Using one of them is simplest.
    command: kubectl get storageclasses -o custom-columns=NAME:.metadata.name,SUPERVISOR:.parameters.svStorageClass
    risk: read-only
  - use: create-vsphere-class
    with: { value: supervisorClass }
    values: { parameter: svStorageClass }
  - use: create-claim-again
    text: The claim must name that class.
  - use: check-claims
source: kubernetes-sigs/vsphere-csi-driver pkg/csi/service/wcpguest/controller_helper.go
examples:
  matches:
    - text: >-
        rpc error: code = InvalidArgument desc = Volume parameter storagepolicyname is not a valid GC CSI parameter
      expect: { parameter: storagepolicyname }
  ignores:
    - Parameters:map[svStorageClass:gold]
