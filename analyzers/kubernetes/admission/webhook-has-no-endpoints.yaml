format: 1
id: kubernetes/webhook-has-no-endpoints
title: >-
  The server of {{#webhook}}webhook {{webhook}}{{/webhook}}{{^webhook}}an admission webhook{{/webhook}} is down: its
  service has no ready endpoints
severity: error
confidence: confirmed
priority: -5
match:
  - all: [failed calling, webhook, no endpoints available for service]
    capture: [$webhook-and-service]
    near: { before: 5, after: 0, unless: failing open }
  - all: [failing closed, webhook, no endpoints available for service]
    capture: [$webhook-and-service]
  - all: [no endpoints available for service]
    unless: [failing open, failed calling]
    confidence: likely
    near:
      before: 2
      after: 0
      pattern: '(?i:failed calling (?:admission )?webhook|failed to call webhook)[^\n]*(?:\n[^\n]*)?\n\s*(?:[a-z]|"\S+":
        )[^\n]*$'
      unless: failing open
      capture: [$webhook-and-service]
  - all: [no endpoints available for service, failed to call webhook]
    unless: [failing open, failed calling]
    confidence: likely
    near:
      before: 2
      after: 0
      unless: failed calling
    capture: [$webhook-and-service]
key: [service]
lookUp:
  stopped: >-
    only(resources('Deployment').filter(d, d.metadata.namespace == values.serviceNamespace && cel.bind(wanted,
    lookup('Service', values.serviceNamespace, values.service).spec.selector, size(wanted) > 0 && wanted.all(key,
    d.?spec.?template.?metadata.?labels[?key].orValue('') == wanted[key]))).filter(d, d.spec.replicas == 0).map(d,
    d.metadata.name))
subject: Webhook {{webhook|or:of unknown name}}
cause: >-
  There is no ready pod behind service {{service|or:of the webhook}}{{#serviceNamespace}} in namespace
  {{serviceNamespace}}{{/serviceNamespace}}, so the API server cannot call {{#webhook}}webhook
  {{webhook}}{{/webhook}}{{^webhook}}an admission webhook{{/webhook}} and refuses every request that it covers. Its pods
  are still starting, crashing, unschedulable or scaled to zero, or the service's selector does not match them.
steps:
  - use: service-pods
  - use: warning-events
    with: { namespace: serviceNamespace }
  - route: Its product is still needed
    if: stopped
    text: Deployment {{stopped}} has no replicas. Start it again.
    command: kubectl scale -n {{serviceNamespace}} deployment/{{stopped}} --replicas=1
    risk: changes
    edits: { kind: Deployment, name: stopped, namespace: serviceNamespace }
  - route: Its product is still needed
    unless: stopped
    text: >-
      Get its pods running again. If the webhook blocks the creation of its own pods, exempt its namespace with a
      namespaceSelector in its configuration; those requests then pass unchecked.
    risk: disruptive
    byHand: the fix depends on the pods' state.
  - route: Its product is still needed
    use: await-endpoints
  - route: Its product was removed
    use: remove-webhook-configuration
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
references:
  - {
      title: Dynamic admission control,
      url: 'https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/',
    }
examples:
  matches:
    - text: >-
        Error from server (InternalError): Internal error occurred: failed calling webhook "check.mesh.example.net":
        failed to call webhook: Post "https://mesh-hook.mesh.svc:443/check?timeout=10s": no endpoints available for
        service "mesh-hook"
      expect:
        service: mesh-hook
    - text: |
        Internal error occurred: failed calling webhook "check.example.net": failed to call webhook: Post
        "https://guard.policy.svc:443/check?timeout=10s": no endpoints available for service "guard"
  ignores:
    - 'Error from server (ServiceUnavailable): no endpoints available for service "dashboard"'
