format: 1
id: kubernetes/immutable-field-changed
title: >-
  An update changes an immutable field of {{#name}}{{kind}} {{name}}{{/name}}{{^name}}an object{{/name}}
severity: error
confidence: confirmed
priority: -5
match:
  - any:
      - field is immutable
      - updates to statefulset spec for fields other than
      - pod updates may not change fields other than
      - spec is immutable after creation
      - may not change once set
      - cannot change roleRef
    all: [is invalid]
    unless: [admission webhook]
    capture:
      - '(?<kind>[A-Z]\w+)(?:\.[a-z\d.]+)? \\*"(?<name>[\w.:-]+)\\*" is invalid: (?<field>[\w.\[\]]+)'
  - any:
      - updates to statefulset spec for fields
      - pod updates may not change fields
      - spec is immutable after creation
      - cannot change roleRef
      - ': field is immutable'
    unless: [admission webhook, is invalid]
    capture:
      - '(?<kind>[A-Z]\w+)(?:\.[a-z\d.]+)? \\*"(?<name>[\w.:-]+)\\*" is invalid: (?<field>[\w.\[\]]+)'
key: [kind, name]
ask: [namespace, manifest]
about: none
lookUp:
  holdsNoData: >-
    values.kind in ['Deployment', 'StatefulSet', 'DaemonSet', 'Job'] ? 'yes' : ''
  keepsPods: >-
    values.kind == 'StatefulSet' ? 'yes' : ''
subject: '{{kind|or:Object}} {{name|or:of unknown name}}'
cause: >-
  The API server does not let {{field|or:this field}} change after creation, so the whole update is refused and the
  object stays as it was. Typical cases are a workload's selector, a Job's template, a StatefulSet's
  volumeClaimTemplates and a Service's clusterIP, often changed by a new chart version.
steps:
  - use: save-object
    with: { objectNamespace: namespace }
    expect: Compare it with what is being applied.
  - route: Keep the object
    text: Set the field back to its current value in the manifest or chart values.
    runOn: source
    risk: changes
    byHand: the file is not in the bundle.
  - route: Recreate the object
    if: holdsNoData
    text: >-
      Delete it. {{#keepsPods}}Its pods and claims stay, and the new one adopts them if its selector matches them.
      Existing claims do not change.{{/keepsPods}}{{^keepsPods}}What it runs or serves is down until it is applied
      again.{{/keepsPods}}
    command: >-
      kubectl delete {{kind|lower}} -n {{namespace}} {{name}}{{#keepsPods}} --cascade=orphan{{/keepsPods}}
    risk: disruptive
  - route: Recreate the object
    if: holdsNoData
    text: Apply the manifest again, or repeat the upgrade that failed.
    command: kubectl apply -n {{namespace}} -f {{manifest}}
    risk: disruptive
  - route: Recreate the object
    unless: holdsNoData
    text: >-
      Delete it and apply again. Deleting a claim or volume can delete its data: back that up, and set the volume's
      reclaim policy to Retain, first.
    risk: destructive
    byHand: what is lost with it depends on the object.
  - use: check-manifest
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
examples:
  matches:
    - text: >-
        The Deployment "web" is invalid: spec.selector: Invalid value: v1.LabelSelector{}: field is immutable
      expect:
        field: spec.selector
    - text: >-
        Error: UPGRADE FAILED: cannot patch "db" with kind StatefulSet: StatefulSet.apps "db" is invalid: spec:
        Forbidden: updates to statefulset spec for fields other than 'replicas' are forbidden
      expect:
        name: StatefulSet db
    - text: 'spec: Forbidden: updates to statefulset spec for fields other than replicas are forbidden'
  ignores:
    - >-
      The Deployment "web" is invalid: spec.replicas: Invalid value: -1: must be greater than or equal to 0
