about: Says where a permanent change to a control plane component's flags goes. The rule's `text` says what to change.
optional: [component]
runOn: every-control-plane-node
risk: disruptive
byHand: it must be merged with the settings that are there.
source: >-
  rancher/rke2-docs reference/server_config.md; canonical/microk8s microk8s-resources/default-args; siderolabs/talos
  v1alpha1_types.go; pivotal-cf/docs-pks. Unverified: OpenShift.
variants:
  - on: [kubeadm]
    steps:
      - use: save-static-pods
      - text: Edit the manifest of {{component|or:the component}} in /etc/kubernetes/manifests, which restarts it. Make
          the same change in the kubeadm-config ConfigMap, or the next upgrade undoes it.
  - on: [cluster-api]
    text: >-
      Make the change in the KubeadmControlPlane's clusterConfiguration, or the Cluster's variables if it has a
      ClusterClass. The control plane nodes are then replaced one at a time.
    runOn: management-cluster
  - on: [vks]
    text: >-
      VKS owns the control plane's manifests. Make the change in the Cluster's variables, which replaces the control
      plane nodes one at a time. If its class has no variable for it, ask Broadcom's support.
    runOn: supervisor
  - on: [tkgi]
    text: >-
      Make the change in the plan or in a Kubernetes profile, and update the cluster, which restarts its masters one at
      a time.
    runOn: platform
  - on: [openshift]
    text: An operator owns the component. Make the change in its object in config.openshift.io; a flag that has no field
      there is not supported.
    runOn: cluster
  - on: [rke2, k3s]
    text: Make the change in config.yaml below /etc/rancher, under the component's key such as kube-apiserver-arg. Then
      restart the service, one server at a time.
  - on: [microk8s]
    text: Make the change in the component's file in /var/snap/microk8s/current/args, and restart
      microk8s.daemon-kubelite, one node at a time.
  - on: [minikube]
    text: Start minikube again with the setting in --extra-config, which restarts the cluster.
    runOn: workstation
  - on: [talos]
    text: Make the change in the component's extraArgs under cluster in the machine configuration, and apply it to one
      control plane node at a time.
    runOn: talosctl
  - on: [managed]
    text: Use the provider's cluster setting for it, if there is one.
    runOn: platform
    byHand: the provider runs the control plane.
  - on: [other]
    text: Make the change where the installer keeps the flags of {{component|or:the component}}, and restart it on one
      node at a time.
  - { on: [supervisor], use: ask-supervisor-support }
