format: 1
id: kubernetes/limit-range-violated
title: A LimitRange rejects the requested resources{{#namespace}} in namespace {{namespace}}{{/namespace}}
severity: error
confidence: confirmed
match:
  - any:
      - usage per Container is
      - usage per Pod is
      - usage per PersistentVolumeClaim is
      - limit to request ratio per
    capture: ['forbidden: \[?(?<detail>[^\n\]]{1,240})']
key: [namespace]
lookUp:
  resource: capture(values.detail, '^maximum (?<it>\\w+) usage per Container')
  most: capture(values.detail, '^maximum \\w+ usage per Container is (?<it>\\w+), but limit is [\\w.]+$')
  container: >-
    values['workload.rollout'] == '' ? '' : only(self.spec.template.spec.containers.filter(c,
    quantity(c.?resources.?limits[?values.resource].orValue('0')) > quantity(values.most) &&
    quantity(c.?resources.?requests[?values.resource].orValue('0')) <= quantity(values.most)).map(c, c.name))
subject: >-
  {{object.kind|or:A workload}} {{#object.namespace}}{{object.namespace}}/{{/object.namespace}}{{object.name|or:of
  unknown name}}
cause: >-
  The namespace has a LimitRange that limits what one container, pod or claim may request, and this one is outside
  it{{#detail}} ({{detail}}){{/detail}}, so it is not created.
steps:
  - text: Read the limits and defaults.
    command: kubectl describe limitranges -n {{namespace}}
    risk: read-only
  - route: Stay within the LimitRange
    if: container
    text: >-
      Lower the {{resource}} limit of container {{container}} to {{most}}, which replaces its pods. It must be able to
      run with that.
    command: >-
      kubectl set resources -n {{namespace}} {{workload.rollout}} -c {{container}} --limits={{resource}}={{most}}
    risk: disruptive
    edits: workload
  - route: Stay within the LimitRange
    unless: container
    text: >-
      Set requests and limits that the LimitRange allows. Make the change in the definition of {{workload.name|or:the
      workload}} and apply it, which replaces its pods.
    runOn: source
    risk: disruptive
    byHand: only its owner knows what it needs.
  - route: Widen the LimitRange
    text: Ask the namespace's owner to change the LimitRange.
    risk: changes
    byHand: it is their decision.
  - route: Widen the LimitRange
    use: restart-workload
  - use: await-pod-creation
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
references:
  - { title: Limit ranges, url: 'https://kubernetes.io/docs/concepts/policy/limit-range/' }
examples:
  matches:
    - text: >-
        Warning  FailedCreate  1m  replicaset-controller  Error creating: pods "web-6c9d8b7f5-" is forbidden: maximum
        memory usage per Container is 1Gi, but limit is 4Gi
      expect:
        detail: limit is 4Gi
  ignores:
    - >-
      Warning  FailedCreate  1m  replicaset-controller  Error creating: pods "web-6c9d8b7f5-" is forbidden: exceeded
      quota: team, requested: pods=1, used: pods=9, limited: pods=9
