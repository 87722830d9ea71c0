format: 1
id: vmop/image-not-trusted
title: A VM image fails the security policy of its content library
severity: error
confidence: confirmed
match:
  - any: [Provider item is not security compliant, VirtualMachineImageProviderSecurityNotCompliant]
explains: [$machine-symptoms, vmop/image-not-ready, vks/release-not-resolved]
ask: [certificateFile, itemPath]
subject: Image {{object.name|or:in a content library}}
cause: >-
  The library has an OVF security policy, so the Supervisor uses only items whose signature vCenter trusts, and this one
  has no such signature. An item that was copied into a local library without its .cert and .mf files is unsigned.
steps:
  - text: List the item's files.
    command: govc library.ls {{itemPath}}/
    runOn: govc-cli
    risk: read-only
  - route: It has no .cert or .mf file
    text: Import it again with all of its files, under the same name.
    runOn: vsphere-client
    risk: changes
    byHand: the files must be brought on site first.
  - route: Its signer is not trusted
    text: Once you have checked where the certificate comes from, trust it. That applies to every library of this vCenter.
    command: govc library.trust.create {{certificateFile}}
    runOn: govc-cli
    risk: changes
  - text: Check that no image fails the policy. vCenter checks an item again when it is synchronised or imported.
    command: >-
      out=$(kubectl get virtualmachineimages,clustervirtualmachineimages -A -o
      'jsonpath={.items[*].status.conditions[*].reason}') && ! printf '%s\n' "$out" | grep -o SecurityNotCompliant
    risk: read-only
source: vmware-tanzu/vm-operator controllers/contentlibrary; vmware/govmomi govc/USAGE.md
examples:
  matches:
    - text: 'VirtualMachineImageProviderSecurityNotCompliant: Provider item is not security compliant'
  ignores:
    - VirtualMachineImageProviderSecurityComplianceReady True
