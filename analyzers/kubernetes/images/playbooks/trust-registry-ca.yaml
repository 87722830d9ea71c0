about: Makes the nodes' runtime trust a registry's CA.
takes: [registry]
optional: [caFile, clusterName, clusterNamespace, minikubeProfile]
runOn: every-node
risk: changes
source: containerd/containerd docs/hosts.md; the OpenShift guide to additional trust stores
variants:
  - on: [kubeadm, other]
    text: Give the CA to containerd, which reads this folder at each pull when its config_path is
      /etc/containerd/certs.d. If the folder has a hosts.toml, name the file there as ca.
    command: install -D -b -m 644 {{caFile}} /etc/containerd/certs.d/{{registry}}/ca.crt
  - on: [minikube]
    text: Give the CA to minikube, and start it again, which restarts the cluster.
    command: install -D -m 644 {{caFile}} "$HOME"/.minikube/certs/registry-ca.pem && minikube start --embed-certs -p {{minikubeProfile}}
    runOn: workstation
    risk: disruptive
    source: kubernetes/minikube docs/handbook/untrusted_certs.md
  - on: [openshift]
    text: Add the CA to the ConfigMap in openshift-config that additionalTrustedCA names in
      image.config.openshift.io/cluster. Its key is the registry's host, with ".." before a port.
    runOn: cluster
    byHand: it must be merged with the CAs that are there.
  - on: [cluster-api, supervisor, tkgi, rke2, k3s, microk8s, talos, managed]
    use: change-registry-setting
    text: The nodes must trust that CA for {{registry|or:the registry}}.
