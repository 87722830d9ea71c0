format: 1
id: capi/drain-stuck
title: Pods do not leave the node of {{machine|or:a Machine}}
severity: error
match:
  - any: [Drain not completed yet, 'Drain failed, retry in', FailedDrainNode]
atLeast: { lasting: 15m }
symptom: true
defaults:
  namespace: [Machine.namespace, Cluster.namespace]
subject: Machine {{machine|or:of unknown name}}
cause: >-
  Cluster API waits for every evicted pod to terminate before it removes a Machine, and some have not. Usually they have
  a finalizer, a long grace period or a volume that will not unmount, or the kubelet is down and cannot confirm that
  they stopped.
steps:
  - use: capi-machine-conditions
  - text: See which pods are left.
    command: >-
      kubectl get pods -A --field-selector spec.nodeName={{node}} -o
      custom-columns=NAMESPACE:.metadata.namespace,NAME:.metadata.name,DELETING:.metadata.deletionTimestamp,FINALIZERS:.metadata.finalizers
    runOn: workload-cluster
    risk: read-only
  - route: Unblock the pods
    text: >-
      Repair the controller that owns the finalizer, or the kubelet. A pod that keeps coming back tolerates the
      unschedulable taint: remove that toleration.
    runOn: workload-cluster
    risk: changes
    byHand: the fix depends on what the steps above show.
  - route: The node is dead
    text: >-
      Only if the VM is powered off permanently, skip the drain. No budget is respected, and the VM is deleted with its
      own disks.
    command: >-
      kubectl annotate machines.cluster.x-k8s.io {{machine}} -n {{namespace}}
      machine.cluster.x-k8s.io/exclude-node-draining=true
    risk: destructive
  - use: capi-await-deletion
source: kubernetes-sigs/cluster-api internal/controllers/machine/drain/drain.go (v1.10.0)
references:
  - {
      title: Machine deletion process,
      url: 'https://main.cluster-api.sigs.k8s.io/tasks/automated-machine-management/machine_deletions',
    }
examples:
  matches:
    - text: >-
        Drain not completed yet (started at 2025-03-01T10:00:00Z): * Pod books/ledger-0: deletionTimestamp set, but
        still not removed from the Node
  ignores:
    - Drain completed
