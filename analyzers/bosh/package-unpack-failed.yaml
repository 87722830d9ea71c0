format: 1
id: bosh/package-unpack-failed
title: The agent cannot unpack a package or job
severity: error
confidence: likely
match:
  - any:
      - Decompressing package files
      - Uncompressing package
      - Decompressing files to temp dir
      - Decompressing files from
    pattern: 'Shelling out to tar|tar: |gzip: '
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
wraps: true
key: [deployment, guid]
about: none
fallback: true
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: tar failed on the downloaded archive.
usually: >-
  Common reasons: the blob is truncated or damaged, or the VM's ephemeral disk had no space for it; tar's error in the
  message shows which.
steps:
  - use: bosh-show-disks
    expect: If /var/vcap/data is full, choose a VM type with a larger disk instead of the next step.
  - use: bosh-upload-release
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh-agent agent/applier/bundlecollection/file_bundle.go, agent/compiler/concrete_compiler.go.
  Unverified: "Decompressing files to temp dir"
examples:
  matches:
    - text: >-
        Action Failed get_task: Task 5e result: Compiling package go: Uncompressing package go: Shelling out to tar:
        stderr: 'gzip: stdin: unexpected end of file'
  ignores: [Uncompressing package go]
