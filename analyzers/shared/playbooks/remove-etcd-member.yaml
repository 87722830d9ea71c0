about: Removes a member from etcd. Put etcd-members and snapshot-etcd before it.
optional: [memberId, memberNode, controlPlaneNode]
text: Only while the other members are healthy and form a majority without it, remove the member by its id. Its data can
  never rejoin.
runOn: healthy-control-plane-node
risk: destructive
source: >-
  etcd.io op-guide/maintenance; k3s-io/k3s, etcd's member removal controller; siderolabs/talos reference/cli.md;
  openshift/cluster-etcd-operator bindata/etcd; kubernetes/minikube pkg/minikube/vmpath; pivotal-cf/docs-pks.
  Unverified: the paths on the Supervisor.
variants:
  - on: [kubeadm]
    command: crictl exec "$(crictl ps -q --name '^etcd$')" etcdctl --cacert /etc/kubernetes/pki/etcd/ca.crt --cert
      /etc/kubernetes/pki/etcd/server.crt --key /etc/kubernetes/pki/etcd/server.key member remove {{memberId}}
  - on: [minikube, other]
    command: etcdctl member remove {{memberId}}
  - { on: [talos], runOn: talosctl, command: 'talosctl -n {{controlPlaneNode}} etcd remove-member {{memberId}}' }
  - on: [rke2, k3s]
    text: Only while the other members are healthy and form a majority without it, delete that server's Node, which
      removes its member. Its data can never rejoin.
    command: kubectl delete node {{memberNode}}
    runOn: cluster
  - on: [vks, tkgi, openshift, microk8s]
    text: >-
      Replace the member with the vendor's procedure. Its data is dropped, so the others must be healthy and form a
      majority.
    runOn: vendor-support
    byHand: the platform manages etcd's members, and a removal by hand can leave it stuck.
  - { on: [managed], use: ask-provider-support }
  - { on: [supervisor], use: ask-supervisor-support }
