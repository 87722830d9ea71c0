format: 1
id: kubernetes/drain-refused
title: kubectl drain refuses to remove {{what}}
severity: error
confidence: confirmed
match:
  - any: [declare no controller, not managed by ReplicationController]
    unless: ['WARNING: deleting']
    pattern: (?i)use --force|cannot delete
    set:
      what: pods that have no controller
    capture: ['unable to drain node \\*"(?<node>[\w.-]+)']
  - all: with local storage (use --delete
    set:
      what: pods that keep data in emptyDir local storage
    capture: ['unable to drain node \\*"(?<node>[\w.-]+)']
  - all: DaemonSet-managed Pods (use --ignore
    set:
      what: pods of a DaemonSet
    capture: ['unable to drain node \\*"(?<node>[\w.-]+)']
about: none
defaults:
  node: [object.node, origin.node]
subject: Node {{node|or:being drained}}
cause: >-
  The drain stopped before evicting anything, because the node runs {{what}} and no flag allows that. DaemonSet pods are
  safely skipped with --ignore-daemonsets. Data in an emptyDir is lost on eviction (--delete-emptydir-data), and a pod
  with no controller is never recreated (--force). The node stays cordoned.
steps:
  - text: List what else blocks the drain.
    command: kubectl drain {{node}} --ignore-daemonsets --dry-run=client
    notOn: [supervisor]
    risk: read-only
  - route: Only DaemonSet pods block it
    notOn: [supervisor]
    text: Drain the node. Its pods are evicted and start elsewhere.
    command: kubectl drain {{node}} --ignore-daemonsets --timeout=10m
    risk: disruptive
  - route: Bare pods and emptyDir data may be lost
    notOn: [supervisor]
    text: Save the definitions of the node's pods. That does not save their data.
    command: >-
      (umask 077; f=pods-{{node}}-"$(date +%s)".yaml; kubectl get pods -A --field-selector spec.nodeName={{node}} -o
      yaml > "$f" && test -s "$f" && echo "$f")
    risk: read-only
  - route: Bare pods and emptyDir data may be lost
    notOn: [supervisor]
    text: >-
      Once the owner of each listed pod agrees, drain the node. Data in emptyDir volumes is erased, and pods with no
      controller do not come back.
    command: kubectl drain {{node}} --ignore-daemonsets --delete-emptydir-data --force --timeout=10m
    risk: destructive
  - use: ask-supervisor-support
    onlyOn: [supervisor]
  - use: uncordon-node
    text: Do the work for which it was drained.
  - use: await-node-ready
source: 'kubectl 1.34. Unverified: the older "not managed by" wording'
references:
  - { title: Safely drain a node, url: 'https://kubernetes.io/docs/tasks/administer-cluster/safely-drain-node/' }
examples:
  matches:
    - text: >-
        error: unable to drain node "w2" due to error: cannot delete DaemonSet-managed Pods (use --ignore-daemonsets to
        ignore): kube-system/kube-proxy-x1
      expect:
        node: drain w2
    - text: 'cannot delete Pods with local storage (use --delete-emptydir-data to override): shop/cache-0'
    - text: 'cannot delete Pods that declare no controller (use --force to override): shop/debug'
  ignores: ['Warning: ignoring DaemonSet-managed Pods: kube-system/kube-proxy-x1']
