format: 1
id: bosh/colocation-conflict
title: Jobs on {{group|or:one instance group}} conflict with each other
severity: error
confidence: confirmed
match:
  - any: [Package name collision detected, is already added to the instance group]
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
  - all: [Colocated job, has the same name]
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
key: [deployment, guid]
about: none
ask: [group]
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  Two jobs on one VM have the same name, or need different packages of the same name. Often an addon in a runtime config
  adds a job that the manifest already has.
steps:
  - text: List the runtime configs. If an addon adds the job, exclude this deployment from it.
    command: bosh -e {{environment}} configs --type=runtime
    risk: read-only
  - use: bosh-change-manifest
    text: Otherwise keep only one of the jobs, or use release versions that share the package.
  - use: bosh-check-task
source: cloudfoundry/bosh src/bosh-director/lib/bosh/director/deployment_plan/instance_group.rb
examples:
  matches:
    - text: Colocated job 'bpm' is already added to the instance group 'web'
  ignores: [Colocated errand finished]
