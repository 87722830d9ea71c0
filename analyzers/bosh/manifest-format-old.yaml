format: 1
id: bosh/manifest-format-old
title: The manifest is in the old format, with sections that belong in the cloud config
severity: error
confidence: confirmed
match:
  - any:
      - can only be set in a cloud-config
      - Network definitions must now be provided in a cloud-config
      - Deployment manifest should not contain cloud config properties
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
  - all: [no longer supported]
    pattern: (?:resource_pools|disk_pools|Jobs|templates?)\b[^\n]{0,20}(?:is|are) no longer supported
    near: { before: 6, after: 3, any: [bosh, Error 1, Error 4, 'Task ', deployment manifest] }
    capture: [$guid]
key: [deployment, guid]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  This v1 manifest defines networks, resource pools, disk pools or compilation itself. A Director with a cloud config
  takes those from there, and recent Directors accept only v2 manifests.
steps:
  - { use: bosh-save-config, values: { config: default } }
  - text: >-
      Copy that file to default-edited.yml, and add the manifest's networks, resource pools (as vm_types), disk pools
      and compilation to the copy. Other deployments share it, so only add. Under Ops Manager, add them in the Director
      tile instead and upload nothing.
    risk: read-only
  - { use: bosh-upload-config, values: { config: default } }
  - use: bosh-change-manifest
    text: >-
      Remove those sections from the manifest, and refer to them from instance_groups by vm_type, networks and azs. Keep
      the groups' names, or use migrated_from, so that they keep their disks.
  - use: bosh-check-task
source: >-
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/deployment_plan/manifest_validator.rb. Unverified: "Deployment
  manifest should not contain cloud config properties"
examples:
  matches:
    - text: Deployment manifest contains 'compilation' section, but this can only be set in a cloud-config.
  ignores: [Succeeded updating cloud-config]
