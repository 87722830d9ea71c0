format: 1
id: bosh/ephemeral-disk-missing
title: A new VM has no ephemeral disk, so its agent cannot start
severity: error
confidence: confirmed
match:
  - any: ['No ephemeral disk found, cannot use root partition']
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
  - all: [Insufficient remaining disk, ephemeral partition]
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
key: [deployment, guid]
about: none
reach: cluster
explains: [bosh/task-failed, bosh/error-reported, bosh/agent-action-failed, bosh/new-vm-unreachable]
ask: [vmType, megabytes, config]
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The agent needs a disk for /var/vcap/data. The VM type gives it none, and the root disk has no space for one, so the
  agent stops before it contacts the Director.
steps:
  - use: bosh-prepare-cloud-config
    text: >-
      The VM type must have an ephemeral disk (on vSphere, the disk cloud property) or a larger root disk.
  - route: Without Ops Manager
    unless: tile
    text: >-
      On vSphere, write a copy in which the VM type has a disk. Every VM of that type is recreated at its next deploy.
    command: >-
      (umask 077; jq -n --arg type {{vmType}} --argjson size {{megabytes}} '[{type: "replace", path:
      "/vm_types/name=\($type)/cloud_properties?/disk", value: $size}]' | bosh interpolate {{config}}-original.yml -o
      /dev/stdin > {{config}}-edited.yml)
    risk: read-only
  - { use: bosh-upload-config, route: 'Without Ops Manager', unless: tile }
  - use: bosh-run-again
source: cloudfoundry/bosh-agent platform/linux_platform.go
examples:
  matches:
    - text: >-
        [main] ERROR - App setup Running bootstrap: Setting up ephemeral disk: No ephemeral disk found, cannot use
        root partition as ephemeral disk
  ignores: [Setting up ephemeral disk]
