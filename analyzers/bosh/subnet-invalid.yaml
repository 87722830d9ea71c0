format: 1
id: bosh/subnet-invalid
title: >-
  A subnet of {{#network}}BOSH network {{network}}{{/network}}{{^network}}a BOSH network{{/network}} is inconsistent
severity: error
confidence: confirmed
match:
  - any: [Invalid gateway for network, Invalid DNS for network, Invalid network range]
    capture:
      - "[Nn]etwork [\\x60']+(?<network>[^']+)'"
      - $guid
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
  - any: [Static IP ', Reserved IP ', Static IP `, Reserved IP `]
    pattern: IP [\x60']+[^']+'+ is (?:out of|in network)
    capture:
      - "[Nn]etwork [\\x60']+(?<network>[^']+)'"
      - $guid
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
  - any: [must all either specify availability zone or not, contains both 'az' and 'azs']
    capture:
      - "[Nn]etwork [\\x60']+(?<network>[^']+)'"
      - $guid
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
key: [deployment, guid]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The subnet's settings contradict each other: its gateway, static or reserved addresses are outside its range, a static
  address is also reserved, or its availability zones are given inconsistently. The Director refuses the whole network.
steps:
  - use: bosh-change-cloud-config
    text: >-
      The gateway, static and reserved addresses must be inside range, static and reserved not overlapping, and azs on
      every subnet or on none. The addresses of existing VMs must stay usable.
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/deployment_plan/manual_network_subnet.rb,
  src/bosh-director/lib/bosh/director/deployment_plan/network_parser/name_servers_parser.rb,
  src/bosh-director/lib/bosh/director/deployment_plan/manual_network.rb. Unverified: "Static IP `", "Reserved IP `"
references: [{ title: Networks, url: 'https://bosh.io/docs/networks/' }]
examples:
  matches:
    - text: "Error 160005: Static IP `10.4.0.9' is out of network `edge' range"
      expect: { value: edge }
    - text: "Invalid gateway for network 'edge': must be inside the range"
  ignores:
    - 'gateway: 10.4.0.1'
