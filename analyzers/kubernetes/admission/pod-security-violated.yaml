format: 1
id: kubernetes/pod-security-violated
title: Pod Security level "{{level|or:of the namespace}}" rejects the pods{{#owner}} of {{owner}}{{/owner}}
severity: error
confidence: confirmed
match:
  - all: [violates PodSecurity]
    capture: ['PodSecurity \\*"(?<level>\w+)', 'PodSecurity \S+ (?<detail>[^\n]{1,900})']
key: [namespace, level]
defaults:
  namespace: [object.namespace]
  owner: [workload.name, object.name]
lookUp:
  newLevel: >-
    values.level == 'baseline' ? 'privileged' : values.detail.matches('privileged|host[
    PIN]|non-default|forbidden|procMount') ? '' : 'baseline'
  asRoot: capture(values.detail, '(?<it>runAsNonRoot)')
  patch: >-
    values.?newLevel.orValue('') != 'baseline' || values['workload.rollout'] == '' || values.detail.matches('volume
    types|runAsUser=0|must not') ? '' : cel.bind(pod, self.spec.template.spec, '{"spec":{"template":{"spec":{' +
    ['containers', 'initContainers'].filter(list, size(pod[?list].orValue([])) > 0).map(list, '"' + list + '":[' +
    pod[list].map(c, '{"name":"' + c.name +
    '","securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]},"runAsNonRoot":true,"seccompProfile":{"type":"RuntimeDefault"}}}').join(',')
    + ']').join(',') + '}}}}')
subject: >-
  {{object.kind|or:A workload}} {{#object.namespace}}{{object.namespace}}/{{/object.namespace}}{{object.name|or:of
  unknown name}}
cause: >-
  Namespace {{namespace|or:of the workload}} enforces the {{level|or:configured}} Pod Security Standard, and the pods
  ask for more than it allows, so none is created.{{#detail}} Violations: {{detail}}.{{/detail}} Injected sidecars count
  too. A namespace with no label gets the cluster's default, which is restricted on VKS releases from 1.26.
steps:
  - text: See the namespace's pod-security.kubernetes.io labels.
    command: kubectl get namespace {{namespace}} --show-labels
    risk: read-only
  - route: Meet the level
    if: patch
    text: >-
      Give its containers the settings that the message asks for, which replaces its pods. The images must be able to
      run without root{{#asRoot}}; one that names no numeric user needs runAsUser too{{/asRoot}}.
    command: kubectl patch -n {{namespace}} {{workload.rollout}} -p {{patch}}
    risk: disruptive
    edits: workload
  - route: Meet the level
    unless: patch
    text: >-
      Set the securityContext fields that the message lists. Make the change in the definition of {{workload.name|or:the
      workload}} and apply it, which replaces its pods.
    runOn: source
    risk: disruptive
    byHand: only its owner knows what it needs.
  - route: Lower the namespace's level
    text: >-
      If the workload needs these privileges and the cluster's owner agrees, enforce a lower level, baseline or else
      privileged. It applies to every pod in the namespace.
    command: kubectl label --overwrite namespace {{namespace}} pod-security.kubernetes.io/enforce={{newLevel}}
    risk: changes
  - route: Lower the namespace's level
    use: restart-workload
  - use: await-pod-creation
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
references:
  - { title: Pod Security Standards, url: 'https://kubernetes.io/docs/concepts/security/pod-security-standards/' }
examples:
  matches:
    - text: >-
        Warning  FailedCreate  1m  replicaset-controller  Error creating: pods "web-6c9d8b7f5-" is forbidden: violates
        PodSecurity "restricted:latest": runAsNonRoot != true (pod or container "web" must set securityContext.runAsNonRoot=true)
      expect:
        level: restricted
  ignores: ['Warning: would violate PodSecurity "restricted:latest": runAsNonRoot != true']
