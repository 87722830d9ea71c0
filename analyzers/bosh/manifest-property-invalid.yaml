format: 1
id: bosh/manifest-property-invalid
title: The BOSH manifest or cloud config lacks {{property|or:a property}}, or gives it the wrong type
severity: error
confidence: confirmed
match:
  - all: [was not specified in object]
    pattern: Required property
    capture:
      - "[Pp]roperty [\\x60']+(?<property>[^']+)'"
      - $guid
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
  - all: [did not match the required type]
    capture:
      - "[Pp]roperty [\\x60']+(?<property>[^']+)'"
      - $guid
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
  - any:
      - is missing either 'vm_type'
      - does not specify jobs key
      - can only specify 'vm_type'
      - specifies more than one of the following keys
    capture:
      - "[Pp]roperty [\\x60']+(?<property>[^']+)'"
      - $guid
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
key: [deployment, guid]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The Director checks the structure of the manifest and configs before it deploys, and {{property|or:a property}} is
  missing or is not the list, map, number or string that it needs. Wrong indentation, an unquoted version number, an ops
  file left out, or a cloud config that was never uploaded are the usual reasons.
steps:
  - use: bosh-change-manifest
    text: >-
      Correct {{property|or:the property}} in the section that the message quotes. If that is a network, VM type or
      compilation, it is in the cloud config instead.
  - use: bosh-check-task
source: >-
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/deployment_plan/stemcell.rb,
  src/bosh-director/lib/bosh/director/validation_helper.rb,
  src/bosh-director/lib/bosh/director/deployment_plan/instance_group_spec_parser.rb
examples:
  matches:
    - text: 'Error 40001: Required property `networks'' was not specified in object ({"name"=>"web"})'
      expect: { value: networks }
    - text: Property 'instances' value ("two") did not match the required type 'Integer'
  ignores: [Required properties are listed in the job spec]
