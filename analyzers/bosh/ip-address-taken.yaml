format: 1
id: bosh/ip-address-taken
title: IP address {{ip|or:wanted by an instance}} already belongs to another BOSH instance
severity: error
confidence: confirmed
match:
  - all: [Failed to reserve IP]
    any: [already reserved by instance, already reserved by orphaned instance]
    capture:
      - reserve IP '+(?<ip>[\da-f.:]+)
      - reserved by instance '+(?<holder>[^']+)'
      - from deployment '+(?<other>[^']+)'
      - $guid
    near: { before: 200, after: 0, capture: [$context] }
  - all: [asked for a static IP, already reserved]
    near: { before: 200, after: 0, capture: [$context] }
key: [deployment, guid]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The manifest asks for {{ip|or:a static address}}, which the Director has already given to {{holder|or:another instance
  or an orphaned VM}}{{#other}} of deployment {{other}}{{/other}}. Two manifests list it, or it was assigned dynamically
  before it was made static.
steps:
  - unless: holder
    text: Find what has the address.
    command: bosh -e {{environment}} vms
    risk: read-only
  - use: bosh-change-manifest
    text: >-
      Give the new instance a free address from the static range. Moving the other instance instead would recreate its
      VM.
  - use: bosh-check-task
source: >-
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/deployment_plan/ip_provider/ip_repo.rb; the first
  CLI's and older Directors' wordings are from memory
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Failed to reserve IP '10.9.0.4' for instance 'api/0': already reserved by instance 'db/0' from deployment 'stock'
      expect: { ip: 10.9.0.4, other: stock }
    - text: "Error 130008: `web/0' asked for a static IP 10.4.0.5 but it's already reserved/in use"
  ignores:
    - Reserved ip '10.9.0.4' for services as static
