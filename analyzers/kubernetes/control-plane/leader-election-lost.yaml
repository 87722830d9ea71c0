format: 1
id: kubernetes/leader-election-lost
title: '{{origin.pod|or:A controller}} lost its leader election and restarted'
severity: warning
match:
  - any: [leaderelection lost, leader election lost]
    near:
      before: 8
      after: 0
      capture: (?i)failed to renew lease (?<lease>[\w.-]+/[\w.-]*\w)
  - all: failed to renew lease
    capture: (?i)renew lease (?<lease>[\w.-]+/[\w.-]*\w)
explains: [kubernetes/container-crash-looping]
subject: Leader election{{#lease}} {{lease}}{{/lease}}
cause: >-
  The controller could not renew its lease{{#lease}} {{lease}}{{/lease}} in time and exited, as designed. It is rarely
  the cause: the API server was slow or unavailable for about ten seconds, usually because of slow etcd disks, an
  overloaded control plane node or a load balancer failover.
steps:
  - text: See whether several controllers restarted at once.
    command: kubectl get pods -A --sort-by='.status.containerStatuses[0].restartCount' | tail -n 20
    runOn: cluster
    risk: read-only
  - use: component-log
    values: { component: etcd }
    expect: Look for "took too long", "slow fdatasync" and "elected leader" at those times.
  - text: Give etcd a faster disk, or the control plane more CPU, or stabilise its load balancer.
    runOn: infrastructure
    risk: disruptive
    byHand: the controller behaved correctly, and the delay is elsewhere.
  - use: check-api-ready
  - { text: Check over the next hours that the restart counts stop growing., runOn: cluster, risk: read-only }
needs:
  - log: \betcd\b
    missing: etcd's log
    collect: kubectl -n kube-system logs -l component=etcd --prefix --tail=20000 > etcd.log
    collectOn:
      tkgi: cp /var/vcap/sys/log/etcd/etcd.stderr.log etcd.log
      openshift: oc -n openshift-etcd logs -l app=etcd -c etcd --prefix --tail=20000 > etcd.log
      k3s: journalctl -u k3s --since -24h --no-pager > k3s-etcd.log
      microk8s: journalctl -u snap.microk8s.daemon-k8s-dqlite -u snap.microk8s.daemon-etcd --since -24h --no-pager > dqlite-or-etcd.log
      talos: talosctl logs etcd > etcd.log
      managed: null
source: >-
  kubernetes/kubernetes v1.34.3 (kube-controller-manager); cert-manager/cert-manager cmd/controller/app/controller.go
examples:
  matches:
    - text: |-
        E0302 09:10:11.000000 1 leaderelection.go:285] failed to renew lease kube-system/kube-scheduler: timed out waiting for the condition
        F0302 09:10:11.000100 1 server.go:224] leaderelection lost
      expect:
        lease: kube-system/kube-scheduler
  ignores: [successfully acquired lease kube-system/kube-scheduler]
