about: Replaces a member whose data cannot be used, so that it copies the data of the others.
optional: [memberNode]
risk: destructive
source: The etcd guide to runtime reconfiguration, from memory
variants:
  - on: [kubeadm]
    steps:
      - use: etcd-members
      - use: snapshot-etcd
      - use: remove-etcd-member
      - text: On the node of that member, and no other, stop etcd and move its manifest and data aside.
        command: aside="/var/lib/etcd-removed-$(date +%Y%m%d-%H%M%S)"; mkdir -m 700 "$aside" && mv
          /etc/kubernetes/manifests/etcd.yaml "$aside" && sleep 60 && running=$(crictl ps -q --name '^etcd$') && test -z
          "$running" && mv /var/lib/etcd/member "$aside"
        runOn: removed-member
      - text: Add it again with "etcdctl member add" on a healthy node, put the --initial-cluster list that this prints
          and --initial-cluster-state=existing in the saved manifest, and move the manifest back.
        runOn: removed-member
        byHand: the list is known only once the member is added.
  - on: [cluster-api]
    steps:
      - use: etcd-members
      - use: snapshot-etcd
      - { use: replace-node, with: { node: memberNode }, text: Replace only the machine of that member. }
  - on: [kind, minikube, other]
    steps:
      - use: etcd-members
      - use: snapshot-etcd
      - use: remove-etcd-member
      - text: If it is not replaced for you, move its data folder aside and join it again, so that it copies the data of
          the others.
        runOn: removed-member
        byHand: each platform joins a member in its own way.
        notOn: [supervisor, managed, tkgi, openshift, microk8s]
