format: 1
id: kubernetes/configuration-missing
title: '{{kind}} {{name}}, which {{#pod}}pod {{pod}}{{/pod}}{{^pod}}a pod{{/pod}} needs, does not exist'
severity: error
confidence: confirmed
priority: -3
match:
  - all: [configmap, not found]
    any: [CreateContainerConfigError, MountVolume.SetUp failed, 'Error: configmap ', 'Failed: Error: configmaps']
    pattern: configmaps? \\*"(?<name>[a-z\d.-]+)\\*" not found
    unless: [kube-root-ca.crt]
    set:
      kind: ConfigMap
  - all: [secret, not found]
    any: [CreateContainerConfigError, MountVolume.SetUp failed, 'Error: secret ', 'Failed: Error: secrets']
    pattern: secrets? \\*"(?<name>[a-z\d.-]+)\\*" not found
    set:
      kind: Secret
  - all: [kubelet, 'Error: configmaps', not found]
    pattern: configmaps "(?<name>[a-z\d.-]+)" not found
    set:
      kind: ConfigMap
  - all: [kubelet, 'Error: secrets', not found]
    pattern: secrets "(?<name>[a-z\d.-]+)" not found
    set:
      kind: Secret
  - all: [configmap, not found]
    pattern: '^\s*(?:: )?configmap "(?<name>[a-z\d.-]+)" not found\s*$'
    unless: [kube-root-ca.crt]
    set:
      kind: ConfigMap
    confidence: likely
  - all: [secret, not found]
    pattern: '^\s*(?:: )?secret "(?<name>[a-z\d.-]+)" not found\s*$'
    set:
      kind: Secret
    confidence: likely
key: [namespace, kind, name]
lookUp:
  isSecret: >-
    values.kind == 'Secret' ? 'yes' : ''
ask: [folder]
subject: '{{kind}} {{#namespace}}{{namespace}}/{{/namespace}}{{name}}'
cause: >-
  The pod gets environment variables or a volume from {{kind}} {{name}}, which is not found in its own namespace, so its
  containers are not started. It was never created, is in another namespace or under another name, or the job, operator
  or certificate that should produce it has failed.
steps:
  - text: See which exist there.
    command: kubectl get {{kind|lower}}s -n {{namespace}}
    risk: read-only
  - route: It should exist
    text: >-
      If no job, operator or certificate should create it, create it from a folder that has one file for each key. The
      kubelet then starts the pod automatically.
    command: >-
      kubectl create {{kind|lower}}{{#isSecret}} generic{{/isSecret}} -n {{namespace}} {{name}} --from-file={{folder}}
    risk: changes
  - route: The reference is wrong
    use: change-pod-template
    text: Use a {{kind}} that exists.
  - use: undo-newest-revision
  - use: await-workload
source: 'kubernetes/kubernetes v1.34.3 (kubelet). Unverified: "Error: configmap", "Error: secret".'
examples:
  matches:
    - text: 'Warning  Failed  9s (x8 over 2m)  kubelet  Error: secret "db-login" not found'
      expect:
        name: Secret db-login
    - text: >-
        Warning  FailedMount  9s  kubelet  MountVolume.SetUp failed for volume "conf" : configmap "web-conf" not found
      expect:
        name: ConfigMap web-conf
    - text: secret "db-login" not found
    - text: 'Warning  Failed  9s (x8 over 2m)  kubelet, wk-1  Error: secrets "db-login" not found'
  ignores:
    - 'Error from server (NotFound): secrets "db-login" not found'
    - 'the report was left out because of error: configmaps "optional-settings" not found'
