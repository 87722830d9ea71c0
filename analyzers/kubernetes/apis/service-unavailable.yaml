format: 1
id: kubernetes/service-unavailable
title: The API server answers ServiceUnavailable{{#resource}} for {{resource}}{{/resource}}
severity: error
confidence: possible
symptom: true
fallback: true
match:
  - all:
      - Error from server (ServiceUnavailable)
      - the server is currently unable to handle the request
    capture:
      - the request \(\w+ (?<resource>[a-z\d.-]+)
about: none
subject: Kubernetes API
cause: The request was answered with status 503. Most often it belongs to an aggregated API, such as metrics, whose
  pod is down or cannot be reached from the control plane. If every request fails, the API server is starting or
  stopping, or a load balancer in front of it has no healthy backend.
steps:
  - text: Look for an aggregated API that is not available.
    command: kubectl get apiservices | grep -v True
    risk: read-only
  - text: If one is listed, repair the pods behind its Service, or the path from the control plane to them.
    risk: changes
    byHand: the fix depends on the pods' state.
  - use: check-api-ready
  - use: check-api-services
source: kubernetes/kubernetes v1.34.3 (kubectl, kube-apiserver)
examples:
  matches:
    - text: 'Error from server (ServiceUnavailable): the server is currently unable to handle the request'
  ignores:
    - 'Error from server (NotFound): pods "till-0" not found'
