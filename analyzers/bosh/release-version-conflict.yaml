format: 1
id: bosh/release-version-conflict
title: The Director already has this release version, with other contents
severity: error
confidence: confirmed
match:
  - any: [has already been uploaded with commit_hash]
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
  - all: [had different fingerprint in previously uploaded release]
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
key: [deployment, guid]
about: none
ask: [releaseFile]
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  A release of the same name and version was uploaded earlier from another build. The Director never replaces the
  contents of a version.
steps:
  - text: List the releases. An asterisk marks those in use.
    command: bosh -e {{environment}} releases
    risk: read-only
  - text: Upload the original build, or the new one under a new version, which the manifest must then use.
    command: bosh -e {{environment}} upload-release {{releaseFile}}
    risk: changes
  - use: bosh-run-again
source: cloudfoundry/bosh src/bosh-director/lib/bosh/director/jobs/update_release.rb
examples:
  matches:
    - text: "Error: package 'nginx' had different fingerprint in previously uploaded release 'web/12'"
  ignores:
    - Release 'web/12' already exists.
