about: Saves a snapshot of etcd.
optional: [controlPlaneNode]
text: Save a snapshot of etcd, then move it off the node to a safe place. It contains every Secret.
runOn: healthy-control-plane-node
risk: read-only
source: >-
  etcd.io op-guide/maintenance; rancher/rke2-docs datastore/backup_restore.md; k3s-io/docs cli/cli.md;
  canonical/microk8s dbctl.py; siderolabs/talos reference/cli.md; openshift/cluster-etcd-operator bindata/etcd;
  kubernetes/minikube pkg/minikube/vmpath; pivotal-cf/docs-pks. Unverified: the paths on the Supervisor.
variants:
  - on: [kubeadm]
    steps:
      - text: Check that etcd's disk has room for a snapshot. Filling it would stop this member too.
        command: du -sh /var/lib/etcd/member/snap/db; df -h /var/lib/etcd
        expect: Free space of at least twice the size of the database.
      - command: file="/var/lib/etcd/snapshot-$(date +%Y%m%d-%H%M%S).db"; crictl exec "$(crictl ps -q --name '^etcd$')"
          etcdctl --cacert /etc/kubernetes/pki/etcd/ca.crt --cert /etc/kubernetes/pki/etcd/server.crt --key
          /etc/kubernetes/pki/etcd/server.key --command-timeout=5m snapshot save "$file" && test -s "$file"
  - on: [minikube]
    command: file="/var/lib/minikube/etcd/snapshot-$(date +%Y%m%d-%H%M%S).db"; crictl exec "$(crictl ps -q --name
      '^etcd$')" etcdctl --cacert /var/lib/minikube/certs/etcd/ca.crt --cert /var/lib/minikube/certs/etcd/server.crt
      --key /var/lib/minikube/certs/etcd/server.key --command-timeout=5m snapshot save "$file" && test -s "$file"
  - on: [tkgi]
    command: file="/var/vcap/data/snapshot-$(date +%Y%m%d-%H%M%S).db"; ETCDCTL_API=3 /var/vcap/jobs/etcd/bin/etcdctl
      --command-timeout=5m snapshot save "$file" && test -s "$file"
  - on: [openshift]
    command: folder="/home/core/backup-$(date +%Y%m%d-%H%M%S)"; /usr/local/bin/cluster-backup.sh "$folder" && ls
      "$folder"/snapshot_*.db
    expect: It refuses while the API is down or an operator is making changes. Then put --force before the folder.
  # These two also record the snapshot in the cluster.
  - { on: [rke2], command: rke2 etcd-snapshot save, risk: changes }
  - on: [k3s]
    command: k3s etcd-snapshot save
    risk: changes
    expect: It fails on a single server with SQLite, which has no etcd.
  - on: [microk8s]
    command:
      (umask 077; file="datastore-$(date +%Y%m%d-%H%M%S)"; cd /root && microk8s dbctl backup -o "$file" && test -s
      "$file.tar.gz")
  - on: [talos]
    text: Save a snapshot of etcd, and keep it in a safe place. It contains every Secret.
    command: (umask 077; file="etcd-$(date +%Y%m%d-%H%M%S).db"; talosctl -n {{controlPlaneNode}} etcd snapshot "$file"
      && test -s "$file")
    runOn: talosctl
  - on: [other]
    command: file="/root/snapshot-$(date +%Y%m%d-%H%M%S).db"; etcdctl --command-timeout=5m snapshot save "$file" && test
      -s "$file"
  - { on: [supervisor, managed], steps: [] }
