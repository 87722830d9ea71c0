format: 1
id: tkg/template-not-converted
title: The node image {{vm}} is a VM in vCenter, and not yet a template
severity: error
confidence: confirmed
match:
  - all: [that can be used once converted to a VM Template]
    pattern: found these VM\(s\) \[(?<vm>[^\],]+)
  - all: ['is not a template, please convert it to a template']
    pattern: virtual machine (?<vm>.+?) is not a template
about: none
priority: 10
explains: [capv/template-not-found]
reach: cluster
subject: VM {{vm}}
cause: >-
  The OVA for this Kubernetes release was imported, but TKG clones only from templates. Do not power the VM on:
  a first boot leaves an identity that every node would then share.
steps:
  - text: Make sure that it is off, and was never started. Otherwise import the OVA again.
    command: govc vm.info {{vm}}
    runOn: govc-cli
    risk: read-only
  - text: Convert it.
    command: govc vm.markastemplate {{vm}}
    runOn: govc-cli
    risk: changes
  - use: repeat-operation
source: >-
  vmware-tanzu/tanzu-framework v0.29.0 tkg/vc/helpers.go, tkg/vsphere-template-resolver/templateresolver/resolver_impl.go;
  vmware/govmomi govc/USAGE.md
examples:
  matches:
    - text: >-
        Error: unable to find VM Template associated with TanzuKubernetesRelease v1.26.5+vmware.2-tkg.1, but found
        these VM(s) [photon-3-kube-v1.26.5] that can be used once converted to a VM Template
      expect: { vm: photon-3-kube-v1.26.5 }
  ignores:
    - >-
      unable to find VM Template associated with OVA Version v1.26.5. Please upload at least one VM Template to
      continue
