format: 1
id: bosh/stemcell-missing
title: Stemcell {{stemcell}}{{#version}} {{version}}{{/version}} is not uploaded to the Director
severity: error
confidence: confirmed
match:
  - all: [Stemcell version, doesn't exist]
    pattern: Stemcell version [`']+(?<version>[^']+)'+ for OS [`']+(?<stemcell>[^']+)'
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context] }
  - all: [doesn't exist]
    any: [Stemcell with Operating System, 'Error: Stemcell', 'Failed: Stemcell', '50003: Stemcell']
    pattern: Stemcell (?:with Operating System )?[`']+(?<stemcell>[^'/]+)(?:/(?<version>[^']+))?'+ (?:and cpi \S* )?doesn
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context] }
key: [deployment, guid]
ask: [stemcellFile]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The manifest of {{#guid}}service-instance_{{guid}}{{/guid}}{{^guid}}{{deployment|or:the deployment}}{{/guid}} needs
  the stemcell {{stemcell}}{{#version}} in version {{version}}{{/version}}, and the Director does not have it. It was
  never uploaded, or a clean-up removed it while nothing used it. An air-gapped Director cannot download it itself.
steps:
  - use: bosh-list-stemcells
  - text: >-
      Bring the stemcell's file to the site and upload it. Ops Manager keeps the files that it was given in
      /var/tempest/stemcells.
    command: bosh -e {{environment}} upload-stemcell {{stemcellFile}}
    risk: changes
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/deployment_plan/stemcell.rb and api/stemcell_manager.rb
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Stemcell version '1.404' for OS 'ubuntu-jammy' doesn't exist
      expect: { version: '1.404' }
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Stemcell 'bosh-vsphere-esxi-ubuntu-jammy-go_agent/1.404' doesn't exist
  ignores:
    - Stemcell 'bosh-vsphere-esxi-ubuntu-jammy-go_agent/1.404' already exists.
