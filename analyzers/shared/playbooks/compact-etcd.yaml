about: Drops etcd's history up to the current revision. Put snapshot-etcd before it.
text: >-
  Permanently drop the history before the current revision. Current objects are kept, and clients that watch from an
  older revision must list again.
runOn: control-plane-node
risk: disruptive
expect: An answer that the revision has been compacted already is fine.
source: >-
  etcd.io op-guide/maintenance; rancher/rke2-docs security/cis_self_assessment110.md; k3s-io/docs advanced.md;
  siderolabs/talos reference/cli.md; openshift/cluster-etcd-operator bindata/etcd; kubernetes/minikube
  pkg/minikube/vmpath; pivotal-cf/docs-pks. Unverified: the paths on the Supervisor.
variants:
  - on: [kubeadm]
    command: (ctl() { crictl exec "$(crictl ps -q --name '^etcd$')" etcdctl --cacert /etc/kubernetes/pki/etcd/ca.crt
      --cert /etc/kubernetes/pki/etcd/server.crt --key /etc/kubernetes/pki/etcd/server.key "$@"; }; revision=$(ctl
      endpoint status -w fields | awk '/^"Revision"/ { print $3; exit }') && ctl --command-timeout=5m compaction
      "$revision")
  - on: [minikube]
    command: (ctl() { crictl exec "$(crictl ps -q --name '^etcd$')" etcdctl --cacert /var/lib/minikube/certs/etcd/ca.crt
      --cert /var/lib/minikube/certs/etcd/server.crt --key /var/lib/minikube/certs/etcd/server.key "$@"; };
      revision=$(ctl endpoint status -w fields | awk '/^"Revision"/ { print $3; exit }') && ctl --command-timeout=5m
      compaction "$revision")
  - on: [tkgi]
    command: (ctl() { ETCDCTL_API=3 /var/vcap/jobs/etcd/bin/etcdctl "$@"; }; revision=$(ctl endpoint status -w fields |
      awk '/^"Revision"/ { print $3; exit }') && ctl --command-timeout=5m compaction "$revision")
  - on: [openshift]
    command: (ctl() { crictl exec "$(crictl ps -q --name '^etcdctl$')" etcdctl "$@"; }; revision=$(ctl endpoint status
      -w fields | awk '/^"Revision"/ { print $3; exit }') && ctl --command-timeout=5m compaction "$revision")
  - on: [rke2]
    command: (ctl() { /var/lib/rancher/rke2/bin/crictl -r unix:///run/k3s/containerd/containerd.sock exec
      "$(/var/lib/rancher/rke2/bin/crictl -r unix:///run/k3s/containerd/containerd.sock ps -q --name '^etcd$')" etcdctl
      --cacert /var/lib/rancher/rke2/server/tls/etcd/server-ca.crt --cert
      /var/lib/rancher/rke2/server/tls/etcd/server-client.crt --key
      /var/lib/rancher/rke2/server/tls/etcd/server-client.key "$@"; }; revision=$(ctl endpoint status -w fields | awk
      '/^"Revision"/ { print $3; exit }') && ctl --command-timeout=5m compaction "$revision")
  - on: [k3s]
    expect: This needs etcdctl on the node, which k3s does not ship.
    command: (ctl() { etcdctl --cacert /var/lib/rancher/k3s/server/tls/etcd/server-ca.crt --cert
      /var/lib/rancher/k3s/server/tls/etcd/client.crt --key /var/lib/rancher/k3s/server/tls/etcd/client.key "$@"; };
      revision=$(ctl endpoint status -w fields | awk '/^"Revision"/ { print $3; exit }') && ctl --command-timeout=5m
      compaction "$revision")
  - on: [other]
    command: revision=$(etcdctl endpoint status -w fields | awk '/^"Revision"/ { print $3; exit }') && etcdctl
      --command-timeout=5m compaction "$revision"
  - { on: [supervisor, microk8s, talos, managed], steps: [] }
