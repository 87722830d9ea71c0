format: 1
id: kubernetes/namespace-stuck-terminating
title: >-
  Namespace {{name|or:of unknown name}} is stuck in Terminating{{#finalizer}}, waiting for finalizer
  {{finalizer}}{{/finalizer}}
severity: error
confidence: likely
symptom: true
match:
  - any:
      - Some content in the namespace has finalizers remaining
      - 'Some resources are remaining:'
      - Discovery failed for some groups
    capture:
      - 'finalizers remaining: (?<finalizer>[\w./-]+)'
      - 'resources are remaining: (?<resource>[a-z\d.-]*[a-z\d])'
      - '\d+ failing: [^\n]*?APIs: (?<api>[a-z\d.-]+)/'
resources:
  - kind: [Namespace]
    when: self.status.phase == 'Terminating' && has(self.columns)
    cite: [status.phase]
    confidence: possible
# Pods take their grace period to go.
atLeast:
  lasting: 2m
key: [name]
defaults:
  name: [Namespace.name]
lookUp:
  # Each is in a condition of its own, and a table row has neither.
  finalizer: >-
    capture(condition(lookup('Namespace', '', values.name), 'NamespaceFinalizersRemaining').message, 'remaining:
    (?<name>[\\w./-]+)')
  resource: >-
    capture(condition(lookup('Namespace', '', values.name), 'NamespaceContentRemaining').message, 'remaining:
    (?<name>[a-z\\d.-]*[a-z\\d])')
  orphanable: >-
    values.resource != '' && !values.resource.matches('^(pods|persistentvolumeclaims)') &&
    !values.finalizer.matches('kubernetes\\.io|k8s\\.io') ? 'yes' : ''
subject: Namespace {{name|or:of unknown name}}
cause: >-
  A namespace is removed only when everything in it is deleted.{{#api}} The API {{api}} does not answer, so its contents
  cannot be listed.{{/api}}{{#resource}} Objects of {{resource}} remain.{{/resource}} Deletion hangs when an object has
  a finalizer whose controller was uninstalled first or is failing, or when an aggregated API is unavailable.
steps:
  - text: Read what it waits for.
    command: kubectl get namespace {{name}} -o 'jsonpath={range .status.conditions[?(@.status=="True")]}{.message}{"\n"}{end}'
    risk: read-only
  - text: Look for an API that is not available.
    command: kubectl get apiservices | grep -v True
    risk: read-only
  - text: List what is left.
    command:
      kubectl api-resources --verbs=list --namespaced -o name | xargs -n 1 kubectl get -n {{name}} --ignore-not-found
      -o name
    risk: read-only
  - route: The controller of its finalizer was removed permanently
    if: orphanable
    text: Save what is left of {{resource}}.
    command: >-
      (umask 077; f={{name}}-left-"$(date +%s)".yaml; kubectl get {{resource}} -n {{name}} -o yaml > "$f" && test -s
      "$f" && echo "$f")
    risk: read-only
  - route: The controller of its finalizer was removed permanently
    if: orphanable
    text: >-
      Remove the finalizers of those objects. They are deleted at once, and whatever they protect, such as disks and
      load balancers, is left behind.
    command: >-
      kubectl get {{resource}} -n {{name}} -o name | xargs -r kubectl patch -n {{name}} --type merge -p
      '{"metadata":{"finalizers":null} }'
    risk: destructive
  - route: Its controller or API is still needed
    text: >-
      Repair that API, or restore the controller that owns the finalizer and let it clean up. What is left in the
      namespace is then deleted, with the data of volumes whose reclaim policy is Delete.
    risk: destructive
    byHand: it is installed from its own product.
  - text: Check that it is deleted.
    command: kubectl wait --for=delete namespace/{{name}} --timeout=10m
    risk: read-only
source: kubernetes/kubernetes v1.34.3 (kube-controller-manager)
references:
  - { title: Finalizers, url: 'https://kubernetes.io/docs/concepts/overview/working-with-objects/finalizers/' }
examples:
  matches:
    - text: |
        apiVersion: v1
        kind: Namespace
        metadata:
          name: shop
        status:
          phase: Terminating
          conditions:
            - type: NamespaceContentRemaining
              status: 'True'
              reason: SomeResourcesRemain
              message: 'Some resources are remaining: topics.queue.example.net has 2 resource instances'
            - type: NamespaceFinalizersRemaining
              status: 'True'
              reason: SomeFinalizersRemain
              message: 'Some content in the namespace has finalizers remaining: queue.example.net/cleanup in 2 resource instances'
      expect:
        finalizer: queue.example.net/cleanup
        name: namespace/shop
        fix: kubectl get topics.queue.example.net -n shop -o name
  ignores:
    - |
      NAME   STATUS   AGE
      shop   Active   3d
