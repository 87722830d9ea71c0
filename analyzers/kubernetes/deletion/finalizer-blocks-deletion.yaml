format: 1
id: kubernetes/finalizer-blocks-deletion
title: The deletion of {{object.kind}} {{object.name}} waits for finalizer {{finalizers}}
severity: warning
confidence: likely
symptom: true
resources:
  - kind:
      - PersistentVolumeClaim
      - PersistentVolume
      - Service
      - Ingress
      - CustomResourceDefinition
      - Deployment
      - StatefulSet
      - Job
    when:
      size(self.metadata.finalizers) > 0 && has(self.metadata.deletionTimestamp) && !(age(self.metadata.deletionTimestamp)
      < 900.0)
    values:
      finalizers: self.metadata.finalizers
    cite: [metadata.deletionTimestamp, metadata.finalizers]
key: [object.kind, finalizers]
lookUp:
  orphanable: >-
    self.metadata.finalizers.exists(f, f.matches('kubernetes\\.io|k8s\\.io|Deletion$|^orphan$')) ? '' : 'yes'
subject: >-
  {{object.kind|or:A workload}} {{#object.namespace}}{{object.namespace}}/{{/object.namespace}}{{object.name|or:of
  unknown name}}
cause: >-
  It was deleted, and stays in Terminating until the controller behind each finalizer has finished. pvc-protection
  waits for every pod that uses the claim, pv-protection for the claim, and customresourcecleanup for the objects
  of that kind. Any other belongs to a controller that may be failing or uninstalled.
steps:
  - text: See what uses it, and its events.
    command: kubectl describe {{object.kind|lower}} {{#namespace}}-n {{namespace}} {{/namespace}}{{object.name}}
    risk: read-only
  - route: What blocks it still exists
    text: >-
      If the deletion is intended, remove what still uses it or repair the controller. It then completes, and a volume
      whose reclaim policy is Delete loses its data.
    risk: destructive
    byHand: the bundle does not show whether its users are still needed.
  - route: Its controller was removed permanently
    if: orphanable
    use: save-object
    with: { kind: object.kind, name: object.name, objectNamespace: namespace }
  - route: Its controller was removed permanently
    if: orphanable
    text: >-
      Remove its finalizers. It is deleted at once, and whatever they protect, such as a load balancer, is left behind.
    command: >-
      kubectl patch {{#namespace}}-n {{namespace}} {{/namespace}}{{object.kind|lower}}/{{object.name}} --type merge -p
      '{"metadata":{"finalizers":null} }'
    risk: destructive
  - text: Check that it is deleted.
    command:
      kubectl wait {{#namespace}}-n {{namespace}} {{/namespace}}--for=delete {{object.kind|lower}}/{{object.name}}
      --timeout=5m
    risk: read-only
source: The object metadata of the Kubernetes API; no message is matched
references:
  - { title: Finalizers, url: 'https://kubernetes.io/docs/concepts/overview/working-with-objects/finalizers/' }
examples:
  matches:
    - text: |
        apiVersion: v1
        kind: PersistentVolumeClaim
        metadata:
          name: data
          namespace: shop
          deletionTimestamp: '2026-03-01T09:00:00Z'
          finalizers: [kubernetes.io/pvc-protection]
      expect:
        finalizer: kubernetes.io/pvc-protection
  ignores:
    - |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
        namespace: shop
        finalizers: [kubernetes.io/pvc-protection]
