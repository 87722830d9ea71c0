format: 1
id: bosh/ops-file-path-missing
title: 'An ops file changes a path that the manifest does not have{{#path}}: {{path}}{{/path}}'
severity: error
confidence: confirmed
match:
  - any:
      - Expected to find a map key
      - Expected to find exactly one matching array item for path
      - Expected to find an array at path
      - Expected to find a map at path
      - Expected to find array index
    capture: ["path '(?<path>[^']+)'", $guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
key: [deployment, guid]
about: none
ask: [manifest, opsFile]
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  An operation, or a --path lookup, refers to {{path|or:a key or list item}}, which is not in the document at that
  point. The ops file is for another version of the manifest, or needs another ops file to be applied before it.
steps:
  - text: >-
      Take the manifest and ops files from one version, and order them as their README says. End a path segment with ?
      only where it should be created.
    runOn: bosh-config
    risk: changes
    byHand: the files are yours, and the bundle does not contain them.
  - text: Check that they apply. Add the ops files that come before it.
    command: bosh interpolate {{manifest}} -o {{opsFile}} > /dev/null
    risk: read-only
source: >-
  cppforlife/go-patch patch/errs.go. Unverified: "Expected to find an array at path", "Expected to find a map at path"
references: [{ title: Ops files, url: 'https://bosh.io/docs/cli-ops-files/' }]
examples:
  matches:
    - text: Expected to find exactly one matching array item for path '/instance_groups/name=worker' but found 0
      expect:
        value: name=worker
  ignores:
    - '- type: replace'
