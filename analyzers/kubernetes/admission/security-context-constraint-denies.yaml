format: 1
id: kubernetes/security-context-constraint-denies
title: No security context constraint (SCC) admits the pods{{#owner}} of {{owner}}{{/owner}}
severity: error
confidence: confirmed
match:
  - capture: ['(?<detail>[\w.\[\]]+: Invalid value: [^,\n]{1,160})']
    any: [against any security context constraint]
key: [namespace]
defaults:
  namespace: [object.namespace]
  owner: [workload.name, object.name]
ask: [manifest, scc]
platforms: [openshift]
subject: >-
  {{object.kind|or:A workload}} {{#object.namespace}}{{object.namespace}}/{{/object.namespace}}{{object.name|or:of
  unknown name}}
cause: >-
  OpenShift admits a pod only under an SCC that its service account may use, and none allows what these pods ask
  for{{#detail}} ({{detail}}){{/detail}}. Usually the manifest sets a fixed runAsUser or fsGroup outside the project's
  range, or asks for host access.
steps:
  - text: See which SCC would admit the workload.
    command: oc adm policy scc-subject-review -f {{manifest}}
    risk: read-only
  - route: Meet the constraint
    text: >-
      Remove the fixed user and group IDs, or the host access. Make the change in the definition of
      {{workload.name|or:the workload}} and apply it, which replaces its pods.
    runOn: source
    risk: disruptive
    byHand: only its owner knows what it needs.
  - route: Grant a constraint
    text: If the cluster's owner agrees, let the service account use the strictest SCC that fits.
    command: oc adm policy add-scc-to-user {{scc}} -z {{serviceAccount}} -n {{namespace}}
    risk: changes
  - route: Grant a constraint
    use: restart-workload
  - use: await-pod-creation
source: https://github.com/pulp/pulp-operator/issues/1319
examples:
  matches:
    - text: >-
        Warning  FailedCreate  1m  replicaset-controller  Error creating: pods "web-6c9d8b7f5-" is forbidden: unable
        to validate against any security context constraint: [provider restricted-v2: .spec.securityContext.fsGroup:
        Invalid value: []int64{1001}: 1001 is not an allowed group]
      expect:
        detail: fsGroup
  ignores:
    - >-
      Warning  FailedCreate  1m  replicaset-controller  Error creating: pods "web-6c9d8b7f5-" is forbidden: unable to
      validate against any pod security policy: []
