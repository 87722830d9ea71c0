format: 1
id: bosh/vsphere-unreachable
title: The BOSH CPI cannot connect to vCenter or NSX
severity: error
confidence: likely
match:
  - all: ['CPI ']
    any: [$unreachable, getaddrinfo, execution expired, Failed to open TCP connection, 503 Service Unavailable]
    pattern: CPI error|method responded with error
    capture:
      - (?:connection to |connect\(2\) for "|\()(?<host>[\w-]+(?:\.[\w-]+)+)(?::443|" port)
      - $guid
    near: { before: 200, after: 0, capture: [$context] }
  - all: [Please make sure the CPI has proper network access to vSphere]
    unless: [certificate verify failed]
    near: { before: 200, after: 0, capture: [$context] }
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The CPI's connection to {{host|or:the infrastructure endpoint}} failed before any request was answered. Common
  reasons: its name does not resolve from the Director, it is down, or a firewall or proxy blocks it.
steps:
  - text: Get {{host|or:the endpoint}} running, or correct its address, the Director's DNS servers or the firewall.
    runOn: network
    risk: changes
    byHand: the fault is outside BOSH.
  - text: Check the name and the port from the Director, then run what failed again.
    command: nc -vz -w 5 {{host}} 443
    runOn: bosh-director
    risk: read-only
source: >-
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/external_cpi.rb; the httpclient gem, lib/httpclient/timeout.rb.
  Unverified: "Failed to open TCP connection"
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'getaddrinfo: Name or service not known (vc.lab.example:443)' in 'create_vm' CPI method
      expect: { host: vc.lab.example }
    - text: 'Please make sure the CPI has proper network access to vSphere. (Errno::ETIMEDOUT: no answer)'
  ignores:
    - |
      Using deployment 'ledger'
      Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'Invalid network' in 'create_vm' CPI method
