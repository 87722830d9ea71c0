format: 1
id: kubernetes/service-account-forbidden
title: >-
  Service account {{accountNamespace}}/{{account}} lacks the RBAC permission to {{verb|or:use}} {{resource|or:a
  resource}}{{#subresource}}/{{subresource}}{{/subresource}}
severity: error
confidence: likely
priority: -8
match:
  - all: ['system:serviceaccount:', cannot]
    unless: [falling back]
    pattern: User \\*"system:serviceaccount:(?<accountNamespace>[a-z\d-]+):(?<account>[a-z\d.-]+)\\*" cannot
    capture:
      - $refused-request
      - cannot (?<verb>[a-z]+) (?<resource>[a-z\d.]+) in (?:project|the cluster)
key: [accountNamespace, account]
about: none
ask: [manifest]
subject: ServiceAccount {{accountNamespace}}/{{account}}
cause: >-
  The API server knows the caller, but no role bound to it allows it to {{verb|or:use}} {{resource|or:a
  resource}}{{#subresource}}/{{subresource}}{{/subresource}} {{#target}}in namespace
  {{target}}{{/target}}{{^target}}at cluster scope{{/target}}, so the request is forbidden. The binding is missing or
  names another namespace, the role is older than the program, or the pod runs under the wrong service account.
steps:
  - text: See what it may do now.
    command: kubectl auth can-i --list {{#target}}-n {{target}}
      {{/target}}--as=system:serviceaccount:{{accountNamespace}}:{{account}}
    risk: read-only
  - text: See which bindings name it.
    command: kubectl get rolebindings,clusterrolebindings -A -o wide | grep -F {{accountNamespace}}/{{account}}
    risk: read-only
  - route: Grant this permission
    use: grant-permission
  - route: Its product has RBAC manifests
    text: Apply the ones for the running version.
    command: kubectl auth reconcile -f {{manifest}}
    risk: changes
  - route: Its product has RBAC manifests
    use: check-permission
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
references:
  - { title: Using RBAC authorization, url: 'https://kubernetes.io/docs/reference/access-authn-authz/rbac/' }
examples:
  matches:
    - text: >-
        E0412 08:15:02.114923 1 reflector.go:147] Failed to watch *v1.Ingress: ingresses.networking.k8s.io is
        forbidden: User "system:serviceaccount:edge:router" cannot list resource "ingresses" in API group
        "networking.k8s.io" at the cluster scope
      expect:
        check: can-i list ingresses.networking.k8s.io -A
    - text: User "system:serviceaccount:ops:upgrader" cannot delete resource "pods" in API group "" in the namespace "shop"
  ignores:
    - >-
      nodes is forbidden: User "system:kube-scheduler" cannot list resource "nodes" in API group "" at the cluster
      scope
    - >-
      no owner found (falling back to the namespace): pods "router-0" is forbidden: User
      "system:serviceaccount:edge:router" cannot get resource "pods"
