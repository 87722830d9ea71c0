format: 1
id: avi/request-refused
title: Avi refuses AKO's request
severity: error
match:
  - all: ['error:', 'map[']
    any: [RestOp method, error sending the macro]
    # AKO reads the object again and repeats the call after these.
    unless:
      - 'HTTP code: 404'
      - 'HTTP code: 412'
      - HttpStatusCode":404
      - HttpStatusCode":412
      - Concurrent Update
      - Cannot modify VrfContext
    pattern: 'map\[[^\]]*?error:(?<reason>[^\n\]]{4,160}?)(?: obj_name:|\]|$)'
    capture: /api/(?<object>\w+)
wraps: reason
key: [reason]
fallback: true
symptom: true
atLeast: { count: 3 }
about: none
explains: [kubernetes/load-balancer-pending]
subject: AKO
cause: >-
  AKO reached the Avi controller, which refused to store {{#object}}a {{object}}{{/object}}{{^object}}an
  object{{/object}}. The Service or Ingress behind it gets no address, or keeps its old settings. The key at the start
  of the line names its virtual service.
steps:
  - text: Under Operations, Events, find the failed change, and fix what it names.
    runOn: avi-controller
    risk: changes
    byHand: the fix depends on what Avi reports.
    forUnknownError: true
  - use: check-load-balancers
source: >-
  vmware/load-balancer-and-ingress-services-for-kubernetes internal/rest/rest_operation.go, and the SDK's
  session/avisession.go
examples:
  matches:
    - text: |
        WARN key: admin/fjord--shop-web, msg: RestOp method POST path /api/pool returned err {"message":"map[error:The tide is out]","HttpStatusCode":400}
        WARN key: admin/fjord--shop-web, msg: RestOp method POST path /api/pool returned err HTTP code: 400; error from Controller: map[error:The tide is out]
        WARN key: admin/fjord--shop-web, msg: RestOp method POST path /api/pool returned err HTTP code: 400; error from Controller: map[error:The tide is out]
      expect: { reason: The tide is out }
  ignores:
    - >-
      WARN key: admin/fjord--shop-web, msg: RestOp method PUT path /api/pool returned err HTTP code: 412; error from
      Controller: map[error:Stale]
