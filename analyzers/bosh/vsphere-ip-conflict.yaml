format: 1
id: bosh/vsphere-ip-conflict
title: Another VM already has the IP address {{ip|or:that BOSH chose}}
severity: error
confidence: confirmed
match:
  - all: [Detected IP conflicts with other VMs]
    capture:
      - 'networks: (?:\[?\{:vm_name=>")?(?<vm>[\w.-]+)'
      - 'networks: .*?(?<ip>\d+\.\d+\.\d+\.\d+)'
      - $guid
    near: { before: 200, after: 0, capture: [$context] }
key: [deployment, guid]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  Before creating a VM the CPI found {{vm|or:another VM}} on the same network with {{ip|or:the same address}}. It is
  either a VM that BOSH no longer tracks, or another machine inside a range that BOSH is allowed to use.
steps:
  - text: Identify the VM.
    command: govc vm.info {{vm}}
    runOn: govc-cli
    risk: read-only
  - text: See whether the Director knows it, by its VM CID.
    command: bosh -e {{environment}} vms
    risk: read-only
  - route: A leftover that no Director lists
    text: >-
      Shut it down, which stops whatever still runs on it. Detach any persistent disk before you delete it: deleting a
      VM deletes its attached disks.
    command: govc vm.power -s {{vm}}
    runOn: govc-cli
    risk: disruptive
  - route: Someone else's machine
    text: >-
      Add {{ip|or:its address}} to the reserved range of the network. With Ops Manager, do that in the Director tile.
    runOn: bosh-config
    risk: changes
    byHand: the range is part of your network's definition.
  - use: bosh-run-again
source: cloudfoundry/bosh-vsphere-cpi-release src/vsphere_cpi/lib/cloud/vsphere/ip_conflict_detector.rb
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'Detected IP conflicts with other VMs on the same networks: build-07 on network pg-k8s with ip 10.9.0.14' in 'create_vm' CPI method
      expect: { ip: 10.9.0.14, command: vm.info build-07 }
  ignores:
    - No IP conflicts detected
