format: 1
id: nsx/selector-too-complex
title: A network policy's selectors are too complex for NSX
severity: error
confidence: confirmed
match:
  - all: [exceed NSX limit of]
    pattern: (?<reason>total [a-zA-Z ]+ \d+ exceed NSX limit of \d+)
  - all: ["for operator 'In' expressions", exceed maximum limit of]
  - all: ["count of operator 'In' expressions", exceed maximum limit of]
explains: [nsx/object-marked-failed]
platforms: [$on-nsx]
subject: '{{object.kind|or:A policy}} {{object.name|or:with many selectors}}'
cause: >-
  NSX turns the selectors of a NetworkPolicy or SecurityPolicy into the criteria of a group, and a group allows only a
  few{{#reason}} ("{{reason}}"){{/reason}}. Each label, each peer and each value of an In expression counts. The policy
  is stored in Kubernetes, but this version of it is not enforced.
steps:
  - text: Give the pods one common label and select that, or split the policy into several.
    runOn: source
    risk: changes
    byHand: only its owner knows which traffic it must allow.
  - text: Check that no NetworkPolicy is marked as failed.
    command: >-
      out=$(kubectl get networkpolicies -A -o 'jsonpath={.items[*].metadata.annotations}') && ! printf '%s\n' "$out" |
      grep -oE '"(ncp|nsx-op)/error[^,]*'
    risk: read-only
source: vmware-tanzu/nsx-operator pkg/nsx/services/securitypolicy/builder.go
examples:
  matches:
    - text: Warning  FailUpdate  networkpolicy/web  total counts of rule source group criteria 7 exceed NSX limit of 5
      expect: { reason: limit of 5 }
  ignores:
    - DEBUG Build rule source group criteria total=3
