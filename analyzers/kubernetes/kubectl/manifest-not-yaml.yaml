format: 1
id: kubernetes/manifest-not-yaml
title: A manifest is not valid YAML{{#line}} at line {{line}}{{/line}}
severity: error
confidence: confirmed
match:
  - any:
      - error converting YAML to JSON
      - mapping values are not allowed
      - did not find expected
      - found character that cannot start any token
      - could not find expected
    pattern: 'converting YAML to JSON|yaml: '
    capture: ['line (?<line>\d+): (?<detail>[^\n]{1,100})', 'error parsing (?<manifest>[^\s:]+):']
fallback: true
about: none
subject: Manifest {{manifest|or:of unknown name}}
cause: >-
  The file has a YAML syntax error{{#detail}} ({{detail}}){{/detail}}. The usual reasons are wrong indentation, a tab, a
  missing colon or quote, an unrendered template, or a web page saved in place of the raw file. The line counts from the
  start of that document, and the mistake is often just above it.
steps:
  - text: List the numbers of the lines that contain a tab.
    command: 'grep -n "$(printf ''\t'')" {{manifest}} | cut -d: -f1'
    risk: read-only
  - text: Correct the syntax at or above the line named.
    risk: changes
    byHand: only you know what was meant.
  - use: check-manifest
source: kubectl 1.34
examples:
  matches:
    - text: 'error: error parsing web.yaml: error converting YAML to JSON: yaml: line 14: did not find expected key'
  ignores: [did not find expected pod in the cache]
