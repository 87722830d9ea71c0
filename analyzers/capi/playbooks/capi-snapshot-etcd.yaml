about: Saves a snapshot of a workload cluster's etcd on one of its nodes.
optional: [healthyNode]
runOn: workload-cluster
text: >-
  Make sure that the disk of that node has space for a second copy of the database. Take a snapshot, and move it from
  /var/lib/etcd there to a safe place. It contains every Secret.
command: >-
  kubectl exec -n kube-system etcd-{{healthyNode}} -- etcdctl --cacert /etc/kubernetes/pki/etcd/ca.crt --cert
  /etc/kubernetes/pki/etcd/server.crt --key /etc/kubernetes/pki/etcd/server.key snapshot save
  /var/lib/etcd/before-repair-"$(date +%s)".db
risk: changes
