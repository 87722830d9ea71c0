about: Unblocks a drain that waits on a PodDisruptionBudget, with one more replica or a looser budget.
optional: [budget, podNamespace, replicas, workload]
runOn: workload-cluster
steps:
  - text: Find the budgets that allow no disruption.
    command: kubectl get poddisruptionbudgets -A
    risk: read-only
    expect: ALLOWED DISRUPTIONS is 0 for the one that blocks.
  - text: >-
      See whether the other replicas are Ready. If not, repair them first: that alone unblocks the drain.
    command: kubectl get pods -n {{podNamespace}} -o wide
    risk: read-only
  - route: Add a replica
    text: >-
      If the application can run with one more replica, add it. Name the workload as deployment/NAME or
      statefulset/NAME. Give one more than it has now: a lower number removes pods.
    command: kubectl scale -n {{podNamespace}} {{workload}} --replicas={{replicas}}
    risk: changes
  - route: Relax the budget
    text: Save the budget.
    command: >-
      (umask 077; f=budget-{{budget}}-"$(date +%s)".yaml; kubectl get poddisruptionbudget {{budget}} -n {{podNamespace}}
      -o yaml > "$f" && test -s "$f" && echo "$f")
    risk: read-only
  - route: Relax the budget
    text: >-
      With the owner's consent, allow one pod to be down, and restore the old values after the rollout. The pod is
      evicted at once: with one replica that is an outage.
    command: >-
      kubectl patch poddisruptionbudget {{budget}} -n {{podNamespace}} --type merge -p
      '{"spec":{"minAvailable":null,"maxUnavailable":1}}'
    risk: disruptive
