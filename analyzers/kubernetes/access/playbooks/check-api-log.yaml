about: Fails while the API servers still log the given words.
takes: [words]
runOn: cluster
steps:
  - onlyOn: [kubeadm, rke2, supervisor]
    text: Check, five minutes later, that the API servers no longer log it.
    command: >-
      log=$(kubectl -n kube-system logs -l component=kube-apiserver --since=5m --tail=-1) && kubectl -n kube-system get
      pods -l component=kube-apiserver -o name | grep -q . && ! printf '%s\n' "$log" | grep -F {{words}}
    risk: read-only
  - notOn: [kubeadm, rke2, supervisor]
    text: Check that the API servers no longer log it.
    risk: read-only
