format: 1
id: vmop/image-not-ready
title: The image of {{vm|or:a VM}} is missing or not synchronised
severity: error
match:
  - any:
      - VirtualMachineImage is not ready
      - VirtualMachineImageNotFound
      - VirtualMachineImageNotReady
      - ContentSourceBindingNotFound
  - all: [no VM image exists for]
explains: [$machine-symptoms]
ask: [libraryId]
subject: VM {{vm|or:of unknown name}}
cause: >-
  VM images come from a content library, and the one that is asked for is not usable. Check its name, that its library
  is attached to the namespace or Supervisor, and that the library has synchronised the item.
steps:
  - text: List the images. Older Supervisors have only virtualmachineimages.
    command: kubectl get virtualmachineimages,clustervirtualmachineimages -n {{namespace}}
    risk: read-only
  - route: Synchronise the library
    text: If the library is attached and subscribed, synchronise it.
    command: govc library.sync {{library}}
    runOn: govc-cli
    risk: changes
  - route: Attach the library
    use: extend-vsphere-namespace
    text: >-
      For a VM's own image, attach its library by the ID that govc library.info gives. The library of Kubernetes
      releases is set on the Supervisor instead.
    with: { item: libraryId }
    values: { change: '{vm_service_spec: (.vm_service_spec | .content_libraries += [$item])}' }
  - route: Fill the library
    text: At an isolated site, import the OVF into the local library under its original name.
    runOn: vsphere-client
    risk: changes
    byHand: the files must be brought on site first.
  - use: vmop-await-vms
source: >-
  vmware-tanzu/vm-operator pkg/providers/vsphere/vmprovider_utils.go, api/v1alpha1/condition_consts.go,
  pkg/util/vmopv1/vm.go
examples:
  matches:
    - text: 'NotReady: VirtualMachineImage is not ready'
  ignores:
    - VirtualMachineImageReady True
