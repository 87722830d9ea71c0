format: 1
id: kubernetes/aggregated-api-unavailable
title: The aggregated API {{api|or:of an extension}} is registered but does not answer
severity: error
confidence: likely
symptom: true
match:
  - any: [unable to retrieve the complete list of server APIs, get resource list for]
    pattern:
      '(?:server APIs:|resource list for) (?<api>[a-z\d.-]+)/(?<apiVersion>v\w+): (?<detail>the server is currently unable to handle
      the request|stale GroupVersion discovery|[Rr]eceived empty response|Got empty response)'
  - all: [failing or missing response from]
    capture: ['/apis/(?<api>[a-z\d.-]+)/v']
resources:
  - kind: [APIService]
    when: condition(self, 'Available').status == 'False'
    values:
      api: capture(self.metadata.name, '^\\w+\\.(?<group>.+)')
      detail: condition(self, 'Available').reason
    cite: [status.conditions]
key: [api]
about:
  kind: APIService
explains: [kubernetes/condition-failing, kubernetes/namespace-stuck-terminating]
reach: cluster
lookUp:
  apiService: >-
    has(values.apiVersion) ? values.apiVersion + '.' + values.api : only(resources('APIService').filter(a,
    a.metadata.name.endsWith('.' + values.api) && condition(a, 'Available').status == 'False').map(a, a.metadata.name))
  serviceNamespace: lookup('APIService', '', values.apiService).spec.service.namespace
subject: API {{api|or:of unknown name}}
cause: >-
  An APIService sends requests for {{api|or:an API group}} to a service that does not serve them{{#detail}}
  ({{detail}}){{/detail}}. Discovery is then incomplete, which also fails Helm and some operators and keeps deleted
  namespaces in Terminating. Its pod is down or was uninstalled, or the control plane cannot reach it.
steps:
  - text: Find the APIService and its service.
    command: kubectl get apiservices | grep -v True
    risk: read-only
  - use: service-pods
  - route: It is still needed
    text: >-
      Repair its pods. If they are ready, open the path from the control plane nodes to their port, and make that
      traffic bypass any proxy.
    risk: changes
    byHand: the fix depends on the pods' state.
  - route: Its product was removed
    use: remove-api-service
  - use: check-api-services
source: kubernetes/kubernetes v1.34.3 (kubectl, kube-apiserver)
examples:
  matches:
    - text: >-
        error: unable to retrieve the complete list of server APIs: custom.metrics.k8s.io/v1beta1: the server is
        currently unable to handle the request
      expect:
        api: custom.metrics.k8s.io
    - text: |
        NAME                     SERVICE                      AVAILABLE                  AGE
        v1beta1.metrics.k8s.io   kube-system/metrics-server   False (MissingEndpoints)   3d
      expect:
        api: metrics.k8s.io
  ignores:
    - >-
      E0412 08:15:02.114923 1 memcache.go:265] couldn't get current server API group list: connection refused
