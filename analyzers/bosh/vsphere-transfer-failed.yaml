format: 1
id: bosh/vsphere-transfer-failed
title: The CPI cannot transfer a file to or from a datastore
severity: error
confidence: confirmed
match:
  - all: [Could not transfer file]
    pattern: transfer file '+https?://(?<host>[\w.-]+)
    capture:
      - status code '+(?<status>\d+)
      - $guid
    near: { before: 200, after: 0, capture: [$context] }
key: [deployment, guid]
about: none
ask: [esxiHost]
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The CPI moves each VM's settings file through an ESXi host or vCenter over HTTPS, and the transfer failed{{#status}}
  with HTTP {{status}}{{/status}}. Common reasons: the account lacks the datastore's file privileges, a host is
  disconnected or blocked from the Director, or the datastore is full or read-only.
steps:
  - text: Check the connection from the Director.
    command: nc -vz -w 5 {{host}} 443
    runOn: bosh-director
    risk: read-only
  - use: bosh-show-datastores
  - route: The account lacks file privileges
    text: As an administrator, add them to the account's role. Everyone who has the role gains them.
    command: govc role.update -a {{role}} Datastore.Browse Datastore.FileManagement
    runOn: govc-cli
    risk: changes
  - route: A host is disconnected
    text: Connect it again. Its VMs keep running.
    command: govc host.reconnect -host {{esxiHost}}
    runOn: govc-cli
    risk: changes
  - route: Otherwise
    text: Allow traffic to the host, or free datastore space.
    runOn: vsphere-client
    risk: changes
    byHand: the fault is in your hosts, network or storage.
  - use: bosh-run-again
source: cloudfoundry/bosh-vsphere-cpi-release src/vsphere_cpi/lib/cloud/vsphere/file_provider.rb
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'Could not transfer file 'https://esx4.lab.example/folder/vm-1/env.iso', received status code '403'' in 'create_vm' CPI method
      expect: { host: esx4.lab.example }
  ignores:
    - Could not transfer file report.csv
