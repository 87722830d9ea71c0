format: 1
id: bosh/compilation-zone-unknown
title: The compilation block names availability zone {{zone}}, which is not defined
severity: error
confidence: confirmed
match:
  - all: [Compilation config references unknown az]
    pattern: unknown az '+(?<zone>[^']+)'
    capture:
      - 'Known azs are: \[(?<known>[^\]]+)'
      - $guid
    near: { before: 200, after: 0, capture: [$context] }
key: [zone]
about: none
priority: -10
ask: [definedZone, config]
subject: BOSH Director{{#environment}} {{environment}}{{/environment}}
cause: >-
  The cloud config compiles packages in {{zone}}, which no cloud config defines{{#known}} (defined:
  {{known}}){{/known}}, so every deploy fails. Compilation VMs store no data and can use any zone.
steps:
  - use: bosh-prepare-cloud-config
    text: >-
      compilation.az must be a defined zone{{#known}} ({{known}}){{/known}} in which the compilation network has a
      subnet.
  - route: Without Ops Manager
    unless: tile
    text: Write a copy that compiles in a defined zone.
    command: >-
      (umask 077; jq -n --arg zone {{definedZone}} '[{type: "replace", path: "/compilation/az", value: $zone}]' | bosh
      interpolate {{config}}-original.yml -o /dev/stdin > {{config}}-edited.yml)
    risk: read-only
  - { use: bosh-upload-config, route: 'Without Ops Manager', unless: tile }
  - use: bosh-run-again
source: cloudfoundry/bosh src/bosh-director/lib/bosh/director/deployment_plan/compilation_config.rb
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Compilation config references unknown az 'z9'. Known azs are: [z1, z2]
      expect:
        known: z1, z2
  ignores:
    - Compilation config references unknown vm type 'tiny'
