format: 1
id: nsx/object-marked-failed
title: 'NSX has not set up {{object.kind}} {{object.name}}: {{code}}'
severity: error
symptom: true
resources:
  - kind: Service
    when: &marked self.metadata.annotations.exists(k, k.startsWith('ncp/error') || k == 'nsx-op/error')
    values: &values
      code: >-
        self.metadata.annotations[self.metadata.annotations.filter(k, k.startsWith('ncp/error') || k ==
        'nsx-op/error')[0]]
    cite: metadata.annotations
  - { kind: Ingress, when: *marked, values: *values, cite: metadata.annotations }
  - { kind: Namespace, when: *marked, values: *values, cite: metadata.annotations }
  - { kind: NetworkPolicy, when: *marked, values: *values, cite: metadata.annotations }
explains: [kubernetes/load-balancer-pending]
platforms: [$on-nsx]
subject: '{{object.kind}} {{object.name}}'
cause: >-
  NCP and the NSX operator record a failure in an annotation of the object, and remove it when they succeed. This one
  has {{code}}, so it exists in Kubernetes but is not, or not fully, in effect in NSX. For a NetworkPolicy that means
  that its rules may not be enforced.
steps:
  - use: ncp-log
  - text: Fix what the log reports for {{object.name}}.
    runOn: nsx-manager
    risk: changes
    byHand: the fix depends on what NCP reports.
  - text: Check that the annotation is gone.
    command: >-
      out=$(kubectl get {{object.kind|lower}} {{object.name}}{{#object.namespace}} -n
      {{object.namespace}}{{/object.namespace}} -o 'jsonpath={.metadata.annotations}') && ! printf '%s\n' "$out" | grep
      -E '"(ncp|nsx-op)/error'
    risk: read-only
source: pivotal-cf/docs-pks nsxt-health.html.md.erb; vmware-tanzu/nsx-operator pkg/controllers/common/types.go
examples:
  matches:
    - files:
        services.yaml: |
          apiVersion: v1
          kind: Service
          metadata:
            name: web
            namespace: shop
            uid: a1
            annotations: { ncp/error.loadbalancer: SERVICE_LOADBALANCER_UNREALIZED }
      expect: { code: SERVICE_LOADBALANCER_UNREALIZED }
  ignores:
    - files:
        services.yaml: |
          apiVersion: v1
          kind: Service
          metadata:
            name: web
            namespace: shop
            uid: a1
            annotations: { ncp/internal_ip_for_policy: 100.64.0.1 }
