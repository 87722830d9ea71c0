about: Releases the free space in etcd's database.
optional: [controlPlaneNode]
text: Defragment one member at a time, the leader last. The member does not answer meanwhile, and needs disk space for a
  second copy of its database.
runOn: every-control-plane-node
risk: disruptive
source: >-
  etcd.io op-guide/maintenance; rancher/rke2-docs security/cis_self_assessment110.md; k3s-io/docs advanced.md;
  siderolabs/talos reference/cli.md; openshift/cluster-etcd-operator bindata/etcd; kubernetes/minikube
  pkg/minikube/vmpath; pivotal-cf/docs-pks. Unverified: the paths on the Supervisor.
variants:
  - on: [kubeadm]
    command: crictl exec "$(crictl ps -q --name '^etcd$')" etcdctl --cacert /etc/kubernetes/pki/etcd/ca.crt --cert
      /etc/kubernetes/pki/etcd/server.crt --key /etc/kubernetes/pki/etcd/server.key --command-timeout=5m defrag
  - on: [minikube]
    command: crictl exec "$(crictl ps -q --name '^etcd$')" etcdctl --cacert /var/lib/minikube/certs/etcd/ca.crt --cert
      /var/lib/minikube/certs/etcd/server.crt --key /var/lib/minikube/certs/etcd/server.key --command-timeout=5m defrag
  - on: [tkgi]
    command: ETCDCTL_API=3 /var/vcap/jobs/etcd/bin/etcdctl --command-timeout=5m defrag
  - on: [rke2]
    command: /var/lib/rancher/rke2/bin/crictl -r unix:///run/k3s/containerd/containerd.sock exec
      "$(/var/lib/rancher/rke2/bin/crictl -r unix:///run/k3s/containerd/containerd.sock ps -q --name '^etcd$')" etcdctl
      --cacert /var/lib/rancher/rke2/server/tls/etcd/server-ca.crt --cert
      /var/lib/rancher/rke2/server/tls/etcd/server-client.crt --key
      /var/lib/rancher/rke2/server/tls/etcd/server-client.key --command-timeout=5m defrag
  - on: [k3s]
    expect: This needs etcdctl on the node, which k3s does not ship.
    command: etcdctl --cacert /var/lib/rancher/k3s/server/tls/etcd/server-ca.crt --cert
      /var/lib/rancher/k3s/server/tls/etcd/client.crt --key /var/lib/rancher/k3s/server/tls/etcd/client.key
      --command-timeout=5m defrag
  - on: [other]
    command: etcdctl --command-timeout=5m defrag
  - on: [openshift]
    command: crictl exec "$(crictl ps -q --name '^etcdctl$')" sh -c 'unset ETCDCTL_ENDPOINTS; etcdctl
      --command-timeout=5m --endpoints=https://localhost:2379 defrag'
  - { on: [talos], runOn: talosctl, command: 'talosctl -n {{controlPlaneNode}} etcd defrag' }
  - on: [microk8s]
    steps:
      - text: Compact and defragment etcd and disarm its alarm, with an etcdctl of your own. It does not answer
          meanwhile.
        byHand: MicroK8s has no command for it.
  - { on: [managed], use: ask-provider-support }
  - { on: [supervisor], use: ask-supervisor-support }
