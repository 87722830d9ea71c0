about: Gets current credentials for a cluster.
optional: [clusterName, clusterNamespace, supervisorAddress, user, controlPlaneNode, minikubeProfile]
text: Fetch current credentials.
runOn: workstation
risk: changes
source: >-
  pivotal-cf/docs-pks; rancher/rke2-docs cluster_access.md; k3s-io/docs cli/cli.md; canonical/microk8s
  snap/snapcraft.yaml; siderolabs/talos reference/cli.md; kubernetes-sigs/kind pkg/cmd/kind/export; kubernetes/minikube
  docs/commands. Unverified: clusterctl, oc and the vSphere plugin.
variants:
  - on: [kubeadm]
    text: Use the current admin.conf in this shell, or replace your copy of it. Users who log in must log in again
      instead.
    command: export KUBECONFIG=/etc/kubernetes/admin.conf
    runOn: control-plane-node
  - on: [cluster-api]
    text: Fetch the admin kubeconfig from the management cluster, and use it in this shell. Users who log in must log in
      again instead.
    command: (umask 077; clusterctl get kubeconfig {{clusterName}} -n {{clusterNamespace}} >
      {{clusterName}}-admin.kubeconfig) && export KUBECONFIG="$PWD"/{{clusterName}}-admin.kubeconfig
    runOn: management-cluster
  - on: [vks]
    command: kubectl vsphere login --server {{supervisorAddress}} -u {{user}} --tanzu-kubernetes-cluster-namespace
      {{clusterNamespace}} --tanzu-kubernetes-cluster-name {{clusterName}}
  - { on: [supervisor], command: 'kubectl vsphere login --server {{supervisorAddress}} -u {{user}}' }
  - { on: [tkgi], runOn: tkgi-cli, command: 'tkgi get-credentials {{clusterName}}' }
  - { on: [openshift], command: 'oc login -u {{user}}' }
  - { on: [talos], runOn: talosctl, command: 'talosctl -n {{controlPlaneNode}} kubeconfig' }
  - { on: [rke2], runOn: control-plane-node, command: export KUBECONFIG=/etc/rancher/rke2/rke2.yaml }
  - { on: [k3s], runOn: control-plane-node, command: export KUBECONFIG=/etc/rancher/k3s/k3s.yaml }
  - on: [microk8s]
    command: (umask 077; microk8s config > admin.kubeconfig) && export KUBECONFIG="$PWD"/admin.kubeconfig
    runOn: control-plane-node
  - { on: [kind], command: 'kind export kubeconfig --name {{clusterName}}' }
  - { on: [minikube], command: 'minikube update-context -p {{minikubeProfile}}' }
  - on: [cse, other]
    text: Log in again, or fetch a current kubeconfig from the platform.
    byHand: each platform provides them in its own way.
