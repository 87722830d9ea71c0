format: 1
id: ingress-nginx/snippets-disabled
title: ingress-nginx refuses the snippet or risky annotations of an Ingress
severity: error
confidence: confirmed
match:
  - any: [Snippet directives are disabled, contains risky annotation]
about: none
lookUp:
  controllerConfigMap: >-
    only(resources('ConfigMap').filter(c, c.metadata.name.endsWith('ingress-nginx-controller')).map(c, c.metadata.name))
  controllerNamespace: >-
    only(resources('ConfigMap').filter(c, c.metadata.name.endsWith('ingress-nginx-controller')).map(c,
    c.metadata.namespace))
ask: [manifest]
subject: The Ingress
cause: >-
  The Ingress uses an annotation such as configuration-snippet, which the controller disables by default
  (allow-snippet-annotations since 1.9, annotations-risk-level since 1.12), because it lets the author of any Ingress
  read the secrets of the controller.
steps:
  - text: Find the annotations.
    command: grep -n nginx.ingress.kubernetes.io/ {{manifest}}
    runOn: same-place
    risk: read-only
  - route: Replace the snippet
    text: Replace the snippet with a dedicated annotation.
    runOn: source
    risk: changes
    byHand: each snippet needs its own replacement.
  - route: Allow snippets
    text: >-
      Only if everyone who can create an Ingress is trusted as an administrator, allow snippets in the controller's
      ConfigMap. Each of them can then read every Secret that the controller can.
    command: >-
      kubectl patch configmap -n {{controllerNamespace}} {{controllerConfigMap}} --type merge -p
      '{"data":{"allow-snippet-annotations":"true","annotations-risk-level":"Critical"}}'
    risk: changes
    edits: { kind: ConfigMap, name: controllerConfigMap, namespace: controllerNamespace }
  - use: check-admitted
source: kubernetes/ingress-nginx internal/ingress/controller/controller.go and internal/ingress/errors/errors.go
examples:
  matches:
    - text: >-
        denied the request: nginx.ingress.kubernetes.io/configuration-snippet annotation cannot be used. Snippet
        directives are disabled by the Ingress administrator
  ignores: ['allow-snippet-annotations: "false"']
