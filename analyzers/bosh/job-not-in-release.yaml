format: 1
id: bosh/job-not-in-release
title: 'The manifest names a job or release that is not available{{#job}}: {{job}}{{/job}}'
severity: error
confidence: confirmed
match:
  - any: [not found in release, not found in Template table]
    pattern: (?:Job|Template) [\x60']+(?<job>[^']+)'
    capture:
      - in release [\x60']+(?<release>[^'/]+)
      - $guid
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
  - any: [Can't find template `, Can't find template ', Can't find job ']
    pattern: find \w+ [\x60']+(?<job>[^']+)'
    capture:
      - in release [\x60']+(?<release>[^'/]+)
      - $guid
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
key: [deployment, guid]
about: none
ask: [version]
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The version of the release that the manifest selects has no job {{job|or:of that name}}. Jobs are renamed and moved
  between releases, so the manifest, an ops file or a runtime config belongs to another version.
steps:
  - text: List the release's jobs.
    command: bosh -e {{environment}} inspect-release {{release}}/{{version}}
    risk: read-only
  - use: bosh-change-manifest
    text: Use the release version that the manifest was written for, or correct the job and its release.
  - use: bosh-check-task
source: >-
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/models/release_version.rb,
  src/bosh-director/lib/bosh/director/deployment_plan/job.rb. Unverified: "not found in Template table", "Can't find
  template `", "Can't find template '"
examples:
  matches:
    - text: "Error 190012: Can't find template `metrics_agent'"
      expect: { value: metrics_agent }
    - text: Job 'syslog' not found in release 'tools'
  ignores:
    - Job 'syslog' is running
