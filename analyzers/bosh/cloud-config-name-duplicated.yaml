format: 1
id: bosh/cloud-config-name-duplicated
title: The {{what}} name {{name}} is defined twice in the cloud configs
severity: error
confidence: confirmed
match:
  - any:
      - Duplicate az name
      - Duplicate network name
      - Duplicate vm type name
      - Duplicate disk type name
      - Duplicate vm extension name
    pattern: Duplicate (?<what>[a-z ]+) name [`']+(?<name>[^']+)'
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context] }
key: [what, name]
about: none
subject: BOSH Director{{#environment}} {{environment}}{{/environment}}
cause: >-
  The Director merges all cloud configs, and {{name}} appears twice among their {{what}} definitions, so deploys fail.
  This often follows restoring a definition in a named config while the default one has it too.
steps:
  - use: bosh-change-cloud-config
    text: 'Only one definition of {{name}} may stay: the one whose settings match the running VMs.'
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/deployment_plan/cloud_manifest_parser.rb. Unverified: "Duplicate
  network name"
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Duplicate az name 'z2'
      expect: { name: z2 }
  ignores:
    - Duplicate instance group name 'api'
