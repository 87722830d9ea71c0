format: 1
id: bosh/vsphere-stemcell-import-failed
title: The CPI cannot import the stemcell into vSphere
severity: error
confidence: likely
match:
  - any: [Could not acquire HTTP NFC lease]
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
key: [deployment, guid]
about: none
ask: [esxiHost]
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  vCenter did not open the upload lease for the stemcell's disk. The fault that follows in the message is vCenter's
  reason: commonly missing import privileges, a datastore that the host cannot use, or a host that is not connected.
steps:
  - text: Find the failed import among the recent tasks.
    command: govc tasks -l -n 50
    runOn: govc-cli
    risk: read-only
  - { use: add-vcenter-privilege, route: 'The account cannot import', values: { privilege: VApp.Import } }
  - route: A host is disconnected
    text: Connect it again. Its VMs keep running.
    command: govc host.reconnect -host {{esxiHost}}
    runOn: govc-cli
    risk: changes
  - route: Otherwise
    text: Fix what that task reports.
    runOn: vsphere-client
    risk: changes
    byHand: only vCenter's fault shows what it refused.
  - use: bosh-run-again
source: cloudfoundry/bosh-vsphere-cpi-release src/vsphere_cpi/lib/cloud/vsphere/lease_obtainer.rb
references: [{ title: Errors of the vSphere CPI, url: 'https://bosh.io/docs/vsphere-cpi-errors/' }]
examples:
  matches:
    - text: "Error 100: Could not acquire HTTP NFC lease (state is: 'error')"
  ignores: [Acquired NFC lease]
