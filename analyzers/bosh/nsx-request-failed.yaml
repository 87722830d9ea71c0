format: 1
id: bosh/nsx-request-failed
title: NSX refused a request from the BOSH CPI
severity: error
confidence: likely
match:
  - all: [CPI error]
    any:
      - NSXT::ApiCallError
      - NSXTPolicy::ApiCallError
      - NSGroups
      - in NSX-T
      - logical port
      - segment port
      - The credentials were incorrect or the account specified has been locked
    unless: [certificate verify failed]
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $task-above] }
key: [deployment, guid]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  While it handled a VM of {{#guid}}service-instance_{{guid}}{{/guid}}{{^guid}}{{deployment|or:the deployment}}{{/guid}},
  the CPI's call to NSX Manager failed. Usual reasons are changed or locked credentials, a group or server pool
  that a VM extension names and NSX lacks, or a new VM whose port has not appeared in NSX because its host is
  out of sync.
steps:
  - use: bosh-save-cpi-log
  - text: >-
      Check the Manager cluster's health, the hosts' transport node status, the account and the object that the error
      names. Fix that, or correct the NSX settings in the Director tile.
    runOn: nsx-manager
    risk: changes
    byHand: only NSX's answer shows what it lacks.
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh-vsphere-cpi-release src/vsphere_cpi/lib/cloud/vsphere/nsxt_provider.rb; vmware-tanzu/nsx-operator
  pkg/nsx/endpoint_test.go
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'NSGroups [web] was not found in NSX-T' in 'create_vm' CPI method
  ignores:
    - |
      Using deployment 'ledger'
      Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'Invalid network' in 'create_vm' CPI method
