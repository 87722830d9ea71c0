format: 1
id: bosh/package-download-failed
title: The agent cannot transfer a package to or from the blobstore
severity: error
confidence: likely
match:
  - any:
      - Fetching package blob
      - Getting blob from inner blobstore
      - Uploading compiled package
      - Creating blob in inner blobstore
      - Getting job source from blobstore
    unless: [no space left]
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
wraps: true
key: [deployment, guid]
about: none
fallback: true
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: The VM's agent could not fetch or upload a blob.
usually: >-
  Common reasons: the VM cannot reach the blobstore (port 25250 of the Director, or an external S3 store), does not
  trust its certificate, or has credentials or a clock that it rejects.
steps:
  - use: bosh-read-agent-log
  - text: >-
      Open the path from the VM's network to the blobstore, or correct its address, CA or credentials in the Director's
      settings. VMs may get new blobstore settings only when they are recreated.
    runOn: network
    risk: changes
    byHand: only the end of the message shows which is wrong.
    forUnknownError: true
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh-agent agent/applier/packages/compiled_package_applier.go, agent/compiler/concrete_compiler.go,
  agent/applier/jobs/rendered_job_applier.go; cloudfoundry/bosh-utils blobstore
examples:
  matches:
    - text: >-
        Error 450001: Action Failed get_task: Task 5e result: Compiling package ruby: Fetching package ruby: Fetching
        package blob 77ab: Getting blob from inner blobstore: dial tcp 10.0.0.6:25250: i/o timeout
  ignores:
    - 'Compiling packages: ruby/77ab (00:01:02)'
