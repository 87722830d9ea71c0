format: 1
id: bosh/compiled-release-wrong-stemcell
title: A compiled release does not match the stemcell of the deployment
severity: error
confidence: confirmed
match:
  - any: [Can't use release ', Can't use release `]
    capture:
      - use release [\x60']+(?<release>[^']+)'
      - $guid
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
  - all: [without source code, not compiled against]
    capture:
      - use release [\x60']+(?<release>[^']+)'
      - $guid
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
key: [deployment, guid]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The release was uploaded as compiled packages without sources, for another stemcell line or major version, so the
  Director can neither use nor recompile it.
steps:
  - text: See which stemcell the packages were compiled for.
    command: bosh -e {{environment}} inspect-release {{release}}
    risk: read-only
  - use: bosh-upload-release
    text: >-
      Get the source release of the same version, or one compiled for this stemcell. For a tile, assign the stemcell
      that it requires instead.
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/deployment_plan/package_validator.rb,
  src/bosh-director/spec/unit/bosh/director/deployment_plan/package_validator_spec.rb. Unverified: "Can't use release `"
references: [{ title: Compiled releases, url: 'https://bosh.io/docs/compiled-releases/' }]
examples:
  matches:
    - text: >-
        Can't use release 'queue/4.1'. It references packages without source code and are not compiled against stemcell
        'ubuntu-jammy/1.90':
      expect: { value: queue/4.1 }
  ignores:
    - Using release 'queue/4.1'
