format: 1
id: vks/clusterclass-stays-behind
title: Cluster {{Cluster.name}} will not follow later ClusterClasses
severity: info
confidence: confirmed
state: latent
resources:
  - kind: Cluster
    group: cluster.x-k8s.io
    when: >
      'kubernetes.vmware.com/skip-auto-cc-rebase' in self.metadata.annotations &&
      (has(self.spec.topology.classRef) ? self.spec.topology.classRef.name : self.spec.topology['class'])
      .matches('^builtin-generic-v3\\.([2-9]|\\d\\d)\\.')
    cite: metadata.annotations
key: [Cluster.namespace, Cluster.name]
subject: Cluster {{#Cluster.namespace}}{{Cluster.namespace}}/{{/Cluster.namespace}}{{Cluster.name}}
cause: >
  {{Cluster.name}} is on a class with the new variables, but still has the annotation
  kubernetes.vmware.com/skip-auto-cc-rebase. When its Kubernetes version is upgraded, VKS will leave it on this class
  instead of moving it to the newest one. That is harmless if it is intended.
steps:
  - text: If it is not intended, try removing the annotation without changing anything.
    command: >-
      kubectl annotate clusters.cluster.x-k8s.io {{Cluster.name}} -n {{Cluster.namespace}}
      kubernetes.vmware.com/skip-auto-cc-rebase- --dry-run=server -o
      jsonpath='{.spec.topology.class}{.spec.topology.classRef.name}'
    risk: read-only
    expect: The class that it is on now.
  - text: >-
      At the next upgrade, remove the annotation in the same request as the new version. Every node is replaced, as in
      any upgrade.
    command: >-
      kubectl patch clusters.cluster.x-k8s.io {{Cluster.name}} -n {{Cluster.namespace}} --type merge -p
      '{"metadata":{"annotations":{"kubernetes.vmware.com/skip-auto-cc-rebase":null}
      },"spec":{"topology":{"version":{{nextVersion|json}} } } }'
    risk: disruptive
  - text: Check that the annotation is gone.
    command: >-
      out=$(kubectl get clusters.cluster.x-k8s.io {{Cluster.name}} -n {{Cluster.namespace}} -o
      jsonpath='{.metadata.annotations}') && ! printf '%s\n' "$out" | grep -q
      '[{,]"kubernetes.vmware.com/skip-auto-cc-rebase"'
    risk: read-only
source: Broadcom KB 404143
examples:
  matches:
    - text: |
        apiVersion: cluster.x-k8s.io/v1beta2
        kind: Cluster
        metadata:
          name: freight
          namespace: depot
          annotations: { kubernetes.vmware.com/skip-auto-cc-rebase: '' }
        spec: { topology: { classRef: { name: builtin-generic-v3.3.0 } } }
  ignores:
    - |
      apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      metadata:
        name: freight
        annotations: { kubernetes.vmware.com/skip-auto-cc-rebase: '' }
      spec: { topology: { class: builtin-generic-v3.1.0 } }
