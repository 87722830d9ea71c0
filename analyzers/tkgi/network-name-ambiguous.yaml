format: 1
id: tkgi/network-name-ambiguous
title: Several vSphere networks share the name that the cluster uses
severity: error
confidence: likely
match:
  - all: [undefined method, 'VimSdk::Vim::OpaqueNetwork']
    capture:
      - 'service-instance(?:-guid: |_)(?<guid>[\da-f-]{36})'
    near:
      before: 200
      after: 0
      capture:
        - (?s).*(?:Using environment '|--environment=)(?<environment>[\w.:/-]+)
        - (?s).*(?:Using deployment '|\nDeployment '|^Deployment '|--deployment=|\bbosh (?:-e \S+ )?-d )(?<deployment>[\w.-]+)
key: [deployment, guid]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  vCenter has more than one network of the configured name, on different kinds of switch, and the CPI picked an
  NSX opaque network that it cannot handle there, so no VM is created.
steps:
  - text: List the networks with their ids, and look for a name that appears twice.
    command: govc find -l -i / -type n -type g -type o
    runOn: govc-cli
    risk: read-only
  - text: Rename the one that BOSH should not use, here or in NSX Manager.
    runOn: vsphere-client
    risk: changes
    byHand: both have the same path, and only you know which one is meant.
  - use: bosh-run-again
source: pivotal-cf/docs-pks release-notes.html.md.erb
references:
  - title: Known issues of TKGI 1.18
    url: https://docs.vmware.com/en/VMware-Tanzu-Kubernetes-Grid-Integrated-Edition/1.18/tkgi/GUID-release-notes.html#1-18-0-cvds-with-nvds
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'undefined method `mob' for <VimSdk::Vim::OpaqueNetwork:0x01>' in 'create_vm' CPI method
  ignores:
    - Found VimSdk::Vim::OpaqueNetwork seg-a
