format: 1
id: kubernetes/policy-denied-request
title: '{{engine}} {{#policy}}policy {{policy}}{{/policy}}{{^policy}}policy{{/policy}} blocks the request'
severity: error
confidence: confirmed
match:
  - all: [gatekeeper.sh, denied the request]
    set:
      engine: Gatekeeper
      policies: constraints
    capture: ['denied the request: \[(?:denied by )?(?<policy>[\w.-]+)\] (?<detail>[^\n]{1,240})']
  - all: [kyverno, denied the request]
    set:
      engine: Kyverno
      policies: clusterpolicies.kyverno.io,policies.kyverno.io
    near:
      before: 0
      after: 10
      capture: ['following policies:?\s+(?<policy>[\w.-]+):\s+(?<detail>[^\n]{1,240})']
  - all: [ValidatingAdmissionPolicy, denied request]
    set:
      engine: Validating admission
      policies: validatingadmissionpolicies,validatingadmissionpolicybindings
    capture:
      - ValidatingAdmissionPolicy '(?<policy>[^']+)'
      - 'denied request: (?<detail>[^\n]{1,240})'
key: [engine, policy]
subject: '{{engine}} policy {{policy|or:of unknown name}}'
cause: >-
  The object breaks a rule that this cluster enforces at admission, so it is denied and never created{{#detail}}:
  {{detail}}{{/detail}}{{^detail}}.{{/detail}}
steps:
  - text: List the policies, and read the one that is named.
    command: kubectl get {{policies}} -A
    risk: read-only
  - text: >-
      Change the object to meet the policy, or ask the policy's owner for an exception. A policy pushed by a central
      manager, such as Tanzu Mission Control, must be changed there.
    risk: changes
    byHand: the policy refuses it on purpose.
  - use: check-admitted
source: 'kubernetes/kubernetes v1.34.3 (kube-apiserver). Unverified: "gatekeeper.sh".'
examples:
  matches:
    - text: >-
        Error from server (Forbidden): admission webhook "validation.gatekeeper.sh" denied the request: [must-have-owner]
        you must provide labels: {"owner"}
      expect:
        policy: must-have-owner
    - text: |
        Error from server: admission webhook "validate.kyverno.svc-fail" denied the request:

        resource Pod/shop/web was blocked due to the following policies

        no-latest:
          check-tag: 'validation error: a mutable tag is not allowed'
      expect:
        policy: no-latest
    - text: >-
        deployments.apps "web" is forbidden: ValidatingAdmissionPolicy 'max-replicas' with binding 'all' denied
        request: too many replicas
      expect:
        policy: max-replicas
  ignores: ['Warning: [must-have-owner] you must provide labels: {"owner"}']
