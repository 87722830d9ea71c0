format: 1
id: bosh/subnets-overlap
title: BOSH network {{network}} has overlapping subnets
severity: error
confidence: confirmed
match:
  - all: [has overlapping subnets]
    pattern: Network [`']+(?<network>[^']+)'+ has overlapping
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context] }
key: [network]
about: none
subject: BOSH network {{network}}
cause: >-
  Two subnets of {{network}} cover the same addresses, so the Director rejects the cloud config at every deploy.
  Usually a subnet was copied for another availability zone; one subnet can list several zones instead.
steps:
  - use: bosh-change-cloud-config
    text: The copied subnet of {{network}} must be removed, and its zone added to the azs of the one that stays.
  - use: bosh-run-again
source: cloudfoundry/bosh src/bosh-director/lib/bosh/director/deployment_plan/manual_network.rb
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Network 'edge' has overlapping subnets
      expect: { network: edge }
  ignores:
    - the route table has overlapping subnets
