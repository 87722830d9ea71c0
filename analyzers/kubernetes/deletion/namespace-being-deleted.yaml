format: 1
id: kubernetes/namespace-being-deleted
title: Nothing can be created in namespace {{name}}, which is being deleted
severity: warning
confidence: confirmed
priority: -20
match:
  - all: [because it is being terminated]
    pattern: ^(?:Error|error)\b.*new content in namespace (?<name>[a-z\d-]+)
key: [name]
about: { kind: Namespace, name: name }
subject: Namespace {{name}}
cause: >-
  The namespace is in Terminating, and the API server refuses new objects in it. Deletion cannot be undone; if it does
  not end within minutes, a finalizer or an unavailable API blocks it.
steps:
  - text: Read what it waits for.
    command: kubectl describe namespace {{name}}
    risk: read-only
  - text: Wait until it has gone.
    command: kubectl wait --for=delete namespace/{{name}} --timeout=10m
    risk: read-only
  - text: Create it again.
    command: kubectl create namespace {{name}}
    risk: changes
  - text: Check that it is active.
    command: kubectl wait --for='jsonpath={.status.phase}=Active' namespace/{{name}} --timeout=1m
    risk: read-only
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
examples:
  matches:
    - text: >-
        Error from server (Forbidden): configmaps "web" is forbidden: unable to create new content in namespace
        shop because it is being terminated
      expect:
        name: namespace/shop
  ignores:
    - namespace "shop" deleted
    - files:
        manager.log: |
          2026-04-02T08:59:00Z error creating pod: unable to create new content in namespace shop because it is being terminated
        namespaces.txt: |
          $ kubectl get namespaces
          NAME          STATUS   AGE
          default       Active   9d
          kube-system   Active   9d
        events.json: |
          {"kind":"Event","metadata":{"name":"a","namespace":"default"},"lastTimestamp":"2026-04-02T09:00:00Z"}
