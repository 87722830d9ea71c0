format: 1
id: bosh/static-ip-invalid
title: A static IP address is not valid for its BOSH network
severity: error
confidence: confirmed
match:
  - any: [IP belongs to reserved range, does not belong to any subnet in network, belongs to no subnet]
    pattern: (?i)IP '+(?<ip>[\da-f.:]+)
    capture: ["network '+(?<network>[^']+)'", $guid]
    near: { before: 200, after: 0, capture: [$context] }
key: [deployment, guid]
about: none
ask: [subnetIndex, config]
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The static IP {{ip|or:in the manifest}} is in a reserved range of {{network|or:its network}}, outside its static pool
  or in none of its subnets, so the Director refuses it. The manifest and the cloud config were changed separately.
steps:
  - use: bosh-prepare-cloud-config
    text: >-
      {{ip|or:The address}} must be in its subnet's static list and outside the reserved one, if nothing else has it.
      Giving the instance another address instead would recreate it.
  - route: Without Ops Manager
    unless: tile
    text: >-
      Write a copy in which the address is static. Its subnet must contain it, and if it is reserved there, narrow that
      range in the copy too. Subnets are counted from 0.
    command: >-
      (umask 077; jq -n --arg network {{network}} --arg subnet {{subnetIndex}} --arg ip {{ip}} '[{type: "replace", path:
      "/networks/name=\($network)/subnets/\($subnet)/static?/-", value: $ip}]' | bosh interpolate
      {{config}}-original.yml -o /dev/stdin > {{config}}-edited.yml)
    risk: read-only
  - { use: bosh-upload-config, route: 'Without Ops Manager', unless: tile }
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/deployment_plan/placement_planner/networks_to_static_ips.rb;
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/deployment_plan/ip_provider/ip_provider.rb
references: [{ title: Networks, url: 'https://bosh.io/docs/networks/' }]
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Failed to reserve IP '10.9.0.4' for network 'services': IP belongs to reserved range
      expect: { ip: 10.9.0.4 }
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Provided static IP '10.8.0.4' does not belong to any subnet in network 'services'
    - text: "Error: Instance group 'api' with network 'services' declares static ip '10.8.0.9', which belongs to no subnet"
      expect: { ip: 10.8.0.9 }
  ignores:
    - "Failed to reserve IP for 'api/0' for manual network 'services': no more available"
