format: 1
id: kubernetes/namespace-missing
title: Namespace {{name}} does not exist
severity: error
confidence: confirmed
match:
  - all: [namespaces ", not found]
    pattern:
      '(?m)^(?:Error from server \(NotFound\): error when creating|Error: |error: ).*namespaces "(?<name>[a-z\d-]+)"
      not found'
key: [name]
about: none
subject: Namespace {{name}}
cause: >-
  An object was about to be created in namespace {{name}}, which this cluster does not have. It must be created first,
  or its name or the current context is wrong.
steps:
  - use: list-contexts
  - text: If the cluster and the name are right, create it.
    command: kubectl create namespace {{name}}
    runOn: cluster
    risk: changes
  - text: Check it, then repeat the command that failed.
    command: kubectl get namespace {{name}}
    runOn: cluster
    risk: read-only
source: The NotFound status of kube-apiserver
examples:
  matches:
    - text: 'Error from server (NotFound): error when creating "web.yaml": namespaces "shop" not found'
  ignores: ['Error from server (NotFound): pods "web" not found']
