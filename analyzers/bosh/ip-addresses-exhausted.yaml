format: 1
id: bosh/ip-addresses-exhausted
title: BOSH network {{network|or:of unknown name}} has no free IP address left
severity: error
confidence: confirmed
match:
  - all: [no more available, Failed to reserve IP]
    pattern: "network [`']+(?<network>[^']+)'+: no more available"
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context] }
  - all: [asked for a dynamic IP but there were no more available]
    near: { before: 200, after: 0, capture: [$context] }
key: [network]
about: none
subject: BOSH network {{network|or:of unknown name}}
cause: >-
  The Director has run out of IP addresses in the manual network {{network|or:of the job}}: all that are neither
  reserved nor static in the subnet of the wanted zone are in use. Compilation VMs, errand VMs and orphaned VMs use
  addresses too, so a network just large enough for its instances fails during an upgrade.
steps:
  - text: See which VMs use addresses, orphaned ones too.
    command: bosh -e {{environment}} vms && bosh -e {{environment}} orphaned-vms
    risk: read-only
  - use: bosh-change-cloud-config
    text: >-
      {{network|or:The network}} must have smaller reserved or static ranges, or another subnet, with addresses that
      nothing else has.
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/deployment_plan/ip_provider/ip_provider.rb; the first
  CLI's and older Directors' wordings are from memory
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Failed to reserve IP for 'worker/7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47 (3)' for manual network 'services': no more available
      expect: { network: services }
    - text: "Error 130011: `web/0' asked for a dynamic IP but there were no more available"
  ignores:
    - "Failed to reserve IP '10.9.0.4' for network 'services': IP belongs to reserved range"
