format: 1
id: kubernetes/service-has-no-endpoints
title: '{{#service}}Service {{service}}{{/service}}{{^service}}A Service{{/service}} has no ready endpoints'
severity: warning
confidence: likely
match:
  - all: does not have any active Endpoint
    capture: ['Service \\*"(?<namespace>[a-z\d-]+)/(?<service>[a-z\d-]+)']
  - all: no endpoints available for service
    pattern: Error from server|"message"|^no endpoints|trying to reach
    capture: ['service \\*"(?:https?:)?(?<service>[a-z\d-]+)']
fallback: true
symptom: true
about: none
subject: Service {{service|or:of unknown name}}
cause: >-
  There is no ready pod behind the Service, so requests to it get 503 or are refused. Its selector matches no pod, its
  pods are not running or fail their readiness probe, or its targetPort names a port that they lack.
steps:
  - text: See its selector and target port.
    command: kubectl -n {{namespace}} describe service {{service}}
    risk: read-only
  - text: Compare them with the pods.
    command: kubectl -n {{namespace}} get pods --show-labels
    risk: read-only
  - text: Correct the selector or port, or repair the pods.
    risk: changes
    byHand: the fix depends on the pods' state.
  - use: await-endpoints
    with: { serviceNamespace: namespace }
source: kubernetes/ingress-nginx internal/ingress/controller/controller.go; kube-apiserver 1.34
examples:
  matches:
    - text: W0412 08:15:02.114923 7 controller.go:1214] Service "shop/web" does not have any active Endpoint.
  ignores: ['Service shop/web updated: 1 ports']
