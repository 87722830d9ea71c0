format: 1
id: kubernetes/pods-evicted
title: The kubelet has evicted pods{{#node}} on {{node}}{{/node}}
severity: warning
confidence: confirmed
fallback: true
symptom: true
match:
  - any: [pod is evicted successfully, 'Eviction manager: pods evicted']
resources:
  - kind: Pod
    noteworthy: true
    when: self.?status.?reason.orValue('') == 'Evicted' || self.columns.exists(c, self.columns[c] == 'Evicted')
explains: [kubernetes/pod-not-ready]
subject: Evicted pods
cause: >-
  The kubelet stopped pods to free disk space, memory or process IDs on their node, or because they exceeded their own
  ephemeral storage limit. Each pod's status message says which. Evicted pods stay listed until they are deleted.
steps:
  - text: Read why each was evicted.
    command: kubectl get pods -A --field-selector=status.phase=Failed -o
      custom-columns=NAMESPACE:.metadata.namespace,POD:.metadata.name,NODE:.spec.nodeName,WHY:.status.message
    runOn: cluster
    risk: read-only
  - text: Fix the shortage that they report. Deleting the evicted pods only cleans the list.
    runOn: cluster
    risk: changes
    byHand: the eviction is the result of a shortage on the node.
  - text: Check that no node is under pressure.
    command: states=$(kubectl get nodes -o 'jsonpath={range
      .items[*].status.conditions[*]}{.type}={.status}{"\n"}{end}') && ! echo "$states" | grep Pressure=True
    runOn: cluster
    risk: read-only
source: kubernetes/kubernetes v1.34.3 (kubelet)
examples:
  matches:
    - text: >-
        I0302 09:10:11.000000 812 eviction_manager.go:616] "Eviction manager: pod is evicted successfully"
        pod="shop/web-0"
    - text: |
        NAME    READY   STATUS    RESTARTS   AGE
        web-0   0/1     Evicted   0          26m
  ignores: ['Eviction manager: starting control loop']
