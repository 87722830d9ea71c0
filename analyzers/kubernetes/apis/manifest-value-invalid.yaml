format: 1
id: kubernetes/manifest-value-invalid
title: '{{kind}} {{name}} is rejected as invalid{{#field}} at {{field}}{{/field}}'
severity: error
confidence: likely
priority: -15
fallback: true
match:
  - all: ['is invalid:']
    pattern: '^(?:The |Error from server \(Invalid\): .*?|Error: [A-Z]+ FAILED: .*?)(?<kind>[A-Z]\w+)(?:\.[a-z\d.]+)?
      "(?<name>[^"]+)" is invalid:\s+(?<detail>[^\n]{1,300})'
    capture: ['is invalid:\s+[\[* ]*(?<field>[\w.]+(?:\[\d+\][\w.]*)*):']
key: [kind, name]
about: none
subject: '{{kind}} {{name}}'
cause: "The API server's validation refuses the object, and does not store it: {{detail}}"
steps:
  - text: Read what the field allows.
    command: kubectl explain {{kind|lower}} --recursive
    risk: read-only
  - text: Correct that value in the manifest or the chart's values.
    runOn: source
    risk: changes
    byHand: only you know what was meant.
  - use: check-manifest
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
examples:
  matches:
    - text: 'The Service "web" is invalid: spec.ports[1].name: Required value'
      expect:
        detail: Required value
  ignores: [service/web configured]
