format: 1
id: bosh/target-missing
title: The Director has no {{what|lower}} named {{name}}
severity: error
confidence: confirmed
match:
  - all: [doesn't exist]
    pattern: (?<what>Deployment|Errand) [\x60']+(?<name>[^']+)'+ doesn
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
key: [deployment, guid]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The command names something that this Director does not have: a misspelt name, another Director, one that the
  logged-in team is not allowed to see, or one that was never deployed or is already deleted.
steps:
  - text: List the deployments.
    command: bosh -e {{environment}} deployments --column=name
    risk: read-only
  - text: For an errand, list the deployment's errands.
    command: bosh -e {{environment}} -d {{#guid}}service-instance_{{guid}}{{/guid}}{{^guid}}{{deployment}}{{/guid}} errands
    risk: read-only
  - text: Repeat your command with a name that is listed, or against the Director that has {{name}}.
    runOn: same-place
    risk: read-only
    byHand: only you know which one you meant.
source: cloudfoundry/bosh src/bosh-director/lib/bosh/director/api/deployment_lookup.rb
examples:
  matches:
    - text: "Error 70000: Deployment `ledgr' doesn't exist"
      expect: { value: ledgr }
  ignores:
    - Directory 'tmp' doesn't exist
