format: 1
id: kubernetes/drain-blocked-by-disruption-budget
title: >-
  A PodDisruptionBudget blocks the eviction of {{#pod}}pod {{pod}}{{/pod}}{{^pod}}a pod{{/pod}}, so the drain cannot
  finish
severity: error
confidence: confirmed
priority: -5
fallback: true
match:
  - all: [Cannot evict pod as it would violate]
    unless: [machine, cluster.x-k8s.io, drain.go]
    capture: ['evicting pods?[/ ]\\*"(?<pod>[a-z\d.-]+)', '-n \\*"(?<namespace>[a-z\d-]+)']
  - all: [more than one PodDisruptionBudget]
    capture: ['evicting pods?[/ ]\\*"(?<pod>[a-z\d.-]+)', '-n \\*"(?<namespace>[a-z\d-]+)']
    set:
      overlap: 'yes'
key: [namespace]
about: none
lookUp:
  budget: >-
    only(resources('PodDisruptionBudget').filter(b, b.metadata.namespace == values['namespace'] &&
    b.?status.?disruptionsAllowed.orValue(0) == 0 && b.?spec.?selector.?matchLabels.orValue({}).all(k, [lookup('Pod',
    values['namespace'], values.?pod.orValue(''))].all(p, p == null || p.metadata.?labels[?k].orValue('') ==
    b.spec.selector.matchLabels[k]))).map(b, b.metadata.name))
  deployment: >-
    only(resources('Deployment').filter(d, d.metadata.namespace == values['namespace'] && d.metadata.name ==
    capture(values.pod, '^(?<name>.+)-[a-z0-9]+-[a-z0-9]{5}$') && !d.spec.template.spec.?volumes.orValue([]).exists(v,
    has(v.persistentVolumeClaim))).map(d, d.metadata.name))
  replicas: >-
    [lookup('Deployment', values['namespace'], values.deployment)].filter(d, d.status.readyReplicas == d.spec.replicas
    && lookup('PodDisruptionBudget', values['namespace'], values.budget).spec.minAvailable == d.spec.replicas).map(d,
    int(d.spec.replicas) + 1)
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  {{#overlap}}More than one budget selects the pod, and eviction always refuses such a
  pod.{{/overlap}}{{^overlap}}Evicting the pod would leave fewer healthy replicas than its disruption budget requires,
  so the drain, and any upgrade that waits for it, retries forever. The budget allows no disruption at all (minAvailable
  equal to the replica count, or maxUnavailable 0), or another replica is already unhealthy.{{/overlap}}
steps:
  - text: Find the budget whose ALLOWED DISRUPTIONS is 0.
    command: kubectl get poddisruptionbudgets -n {{namespace}}
    risk: read-only
  - text: See whether the other replicas are ready.
    command: kubectl get pods -n {{namespace}} -o wide
    risk: read-only
  - route: Add a replica
    if: replicas
    text: >-
      If the application can run as several replicas, scale Deployment {{deployment}} to {{replicas}}. Another node must
      have room for the new pod.
    command: kubectl scale -n {{namespace}} deployment/{{deployment}} --replicas={{replicas}}
    risk: changes
    edits: { kind: Deployment, name: deployment, namespace: namespace }
  - route: A replica is unhealthy
    unless: replicas
    text: Repair the replica that is not ready.
    risk: changes
    byHand: the fix depends on why it fails.
  - route: Accept an outage
    unless: overlap
    use: save-object
    with: { name: budget, objectNamespace: namespace }
    values: { kind: poddisruptionbudget }
  - route: Accept an outage
    unless: overlap
    text: >-
      If the application's owner agrees, let the budget allow the eviction of any pod. The drain may then stop every
      replica. Restore the saved values afterwards.
    command: >-
      kubectl patch poddisruptionbudget -n {{namespace}} {{budget}} --type merge -p
      '{"spec":{"minAvailable":null,"maxUnavailable":"100%"}}'
    risk: disruptive
  - route: Budgets overlap
    if: overlap
    text: Narrow the selectors, or delete a budget, so that only one selects the pod.
    risk: changes
    byHand: only their owners know which budget is meant.
  - unless: overlap
    text: Check that the budget allows an eviction, then drain again.
    command: >-
      (for try in $(seq 60); do kubectl get poddisruptionbudget -n {{namespace}} {{budget}} -o
      'jsonpath={.status.disruptionsAllowed}' | grep '^[1-9]' && exit; sleep 5; done; exit 1)
    risk: read-only
  - if: overlap
    text: Drain again.
    risk: read-only
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
references:
  - { title: Specifying a disruption budget, url: 'https://kubernetes.io/docs/tasks/run-application/configure-pdb/' }
examples:
  matches:
    - text: >-
        error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's
        disruption budget.
      expect:
        namespace: -n shop
  ignores: [evicting pod shop/db-0]
