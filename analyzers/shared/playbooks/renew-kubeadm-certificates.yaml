about: Renews the certificates that kubeadm manages, in place. Rules use renew-certificates.
runOn: every-control-plane-node
source: kubernetes/website content/en/docs/tasks/administer-cluster/kubeadm/kubeadm-certs.md
steps:
  - use: save-kubeadm-files
  - {
      text: Renew the certificates. This does not renew an expired CA.,
      command: kubeadm certs renew all,
      risk: changes,
    }
  - text: >-
      Restart the control plane containers; the kubelet starts them again. Continue with the next node only when all
      four run again here, or etcd may lose quorum. With one control plane node the API is down for about a minute.
    command: crictl ps -q --name '^(etcd|kube-apiserver|kube-controller-manager|kube-scheduler)$' | xargs -r crictl stop
      --timeout 30
    risk: disruptive
  - use: check-api-certificate
    expect: Then give the renewed admin.conf to whoever uses a copy of the old one.
