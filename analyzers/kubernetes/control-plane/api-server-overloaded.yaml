format: 1
id: kubernetes/api-server-overloaded
title: The API server is overloaded and rejects requests
severity: warning
match:
  - any:
      - the server has received too many requests and has asked us to try again later
      - Too many requests, please try again later
about: none
subject: API server
cause: >-
  The API server answers with HTTP 429: its priority and fairness queues are full, or its caches are still filling after
  a restart. If it continues, one client usually floods it with large lists, or a slow etcd keeps requests waiting.
steps:
  - text: See which flows are throttled.
    command: kubectl get --raw /metrics | grep ^apiserver_flowcontrol_rejected_requests_total
    runOn: cluster
    risk: read-only
  - text: Slow down or fix the client behind that flow, or give the control plane more resources.
    runOn: cluster
    risk: changes
    byHand: the bundle does not show which client floods it.
  - text: Check that no request is rejected for a minute.
    command: (rejected() { metrics=$(kubectl get --raw /metrics) && echo "$metrics" | sed -n
      '/^apiserver_flowcontrol_rejected_requests_total/p'; }; before=$(rejected) && sleep 60 && after=$(rejected) &&
      test "$before" = "$after")
    runOn: cluster
    risk: read-only
    expect: Each API server has its own counters, so behind a load balancer ask one of them directly.
needs:
  - log: kube-apiserver
    missing: The API server's log
    collect: kubectl -n kube-system logs -l component=kube-apiserver --prefix --tail=20000 > kube-apiserver.log
    collectOn:
      tkgi: cp /var/vcap/sys/log/kube-apiserver/kube-apiserver.stderr.log kube-apiserver.log
      openshift: oc -n openshift-kube-apiserver logs -l app=openshift-kube-apiserver -c kube-apiserver --prefix --tail=20000 > kube-apiserver.log
      k3s: journalctl -u k3s --since -24h --no-pager > k3s-kube-apiserver.log
      microk8s: journalctl -u snap.microk8s.daemon-kubelite --since -24h --no-pager > kubelite-kube-apiserver.log
      managed: null
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
examples:
  matches:
    - text: >-
        Error from server (TooManyRequests): the server has received too many requests and has asked us to try again
        later
  ignores: ['Waited for 1.1s due to client-side throttling, not priority and fairness']
