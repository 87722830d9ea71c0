format: 1
id: bosh/new-vm-unreachable
title: The agent of a new VM never reached the BOSH Director
severity: error
confidence: likely
match:
  - all: [Timed out pinging]
    pattern: 'Timed out pinging (?:to|VM) '
    capture:
      - pinging VM '+(?<vm>[\w-]+)
      - $guid
    near: { before: 200, after: 0, capture: [$context] }
key: [deployment, guid]
ask: [directorAddress]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The VM{{#vm}} {{vm}}{{/vm}} was created, but its agent did not connect to the Director over NATS (port 4222) before
  the timeout. Usually the VM's network is wrong (port group, gateway, a duplicate IP address) or a firewall blocks the
  traffic; less often the VM does not boot, or its clock or the NATS certificate makes TLS fail. BOSH deletes the VM
  afterwards, so look at it while the task waits.
steps:
  - text: Check the subnet's range, gateway and port group against the real network.
    command: bosh -e {{environment}} cloud-config
    risk: read-only
  - text: >-
      Check the connection to the Director from a machine on that network which BOSH did not create. Newer stemcells let
      only the agent use this port.
    command: nc -vz -w 5 {{directorAddress}} 4222
    runOn: network
    risk: read-only
    expect: The connection succeeds.
  - text: During the next attempt, read the agent's log from the VM's console.
    command: sudo tail -n 60 /var/vcap/bosh/log/current
    runOn: new-vm
    risk: read-only
  - text: >-
      Correct the network's definition, or open ports 4222 and 25250 to the Director. Reserve any address that another
      machine uses.
    runOn: network
    risk: changes
    byHand: the timeout does not show where the traffic is blocked.
  - use: bosh-run-again
source: cloudfoundry/bosh src/bosh-director/lib/bosh/director/agent_client.rb
references: [{ title: BOSH troubleshooting, url: 'https://bosh.io/docs/tips/#unreachable-agent' }]
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Timed out pinging VM 'vm-7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47' with agent '2f9b6d10-c4a7-4e83-b552-08d1e7a3c6f9' after 600 seconds
      expect: { vm: vm-7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47 }
    - text: 'Error 450002: Timed out pinging to 2f9b6d10-c4a7-4e83-b552-08d1e7a3c6f9 after 600 seconds'
  ignores:
    - 'health check: timed out pinging the database'
