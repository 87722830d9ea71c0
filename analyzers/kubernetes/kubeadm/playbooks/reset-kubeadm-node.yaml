about: Saves and then removes what kubeadm created on a machine. For kubeadm only.
optional: [node]
runOn: node
variants:
  - on: [other]
    steps:
      - text: Keep a copy of what is there. It contains private keys.
        command: (umask 077; file="/root/before-reset-$(date +%Y%m%d-%H%M%S).tgz"; tar --ignore-failed-read -czf "$file"
          /etc/kubernetes /var/lib/etcd && tar -tzf "$file" etc/kubernetes)
        risk: read-only
      - text: >-
          Reset this machine only if it must be set up again from the start. Never reset a node of a cluster that is in
          use. A reset removes the machine from etcd, deletes its etcd data, certificates and pods, and asks first.
        command: kubeadm reset
        risk: destructive
  - on: [minikube]
    text: minikube runs kubeadm itself. To start again, delete its profile, which deletes the cluster and its data.
    runOn: workstation
    risk: destructive
    byHand: only you can decide whether that data may be deleted.
