format: 1
id: bosh/zone-without-subnet
title: '{{#network}}Network {{network}}{{/network}}{{^network}}A network{{/network}} has no subnet in the zones of {{group|or:an instance group}}'
severity: error
confidence: confirmed
match:
  - all: [must specify availability zone that matches]
    capture: ["'+(?<group>[^']+)'+ must specify", "zones of network '+(?<network>[^']+)'", $guid]
    near: { before: 200, after: 0, capture: [$context] }
key: [deployment, guid]
about: none
ask: [subnetIndex, zone, config]
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  {{group|or:The instance group}} is placed in an availability zone in which {{network|or:its network}} has no subnet,
  or names no zone although the subnets do. The zone itself may exist.
steps:
  - use: bosh-prepare-cloud-config
    text: >-
      The zone must be in the azs of the network's existing subnet, if that subnet reaches it. Do not move instances
      that have persistent disks to another zone: they would get empty disks.
  - route: Without Ops Manager
    unless: tile
    text: Write a copy in which the subnet also serves the zone. Subnets are counted from 0.
    command: >-
      (umask 077; jq -n --arg network {{network}} --arg subnet {{subnetIndex}} --arg zone {{zone}} '[{type: "replace",
      path: "/networks/name=\($network)/subnets/\($subnet)/azs/-", value: $zone}]' | bosh interpolate
      {{config}}-original.yml -o /dev/stdin > {{config}}-edited.yml)
    risk: read-only
  - { use: bosh-upload-config, route: 'Without Ops Manager', unless: tile }
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/deployment_plan/instance_group_availability_zone_parser.rb
references: [{ title: Using availability zones, url: 'https://bosh.io/docs/azs/' }]
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Instance group 'worker' must specify availability zone that matches availability zones of network 'edge'
      expect: { network: edge }
  ignores:
    - Instance group 'worker' references unknown availability zone 'z9'
