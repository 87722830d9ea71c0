format: 1
id: kubernetes/control-plane-images-unavailable
title: kubeadm cannot pull the control plane images{{#registry}} from {{registry}}{{/registry}}
severity: error
confidence: confirmed
priority: 20
match:
  - all: '[ERROR ImagePull]'
    unless: [x509, unknown service]
    capture: pull image "?(?<registry>[\w.:-]+)/
ask: [version, repository]
explains:
  - kubernetes/image-pull-failing
  - kubernetes/dns-lookup-failing
  - kubernetes/registry-unreachable
  - kubernetes/registry-name-unresolved
subject: kubeadm preflight{{#node}} on {{node}}{{/node}}
cause: >-
  The runtime could not pull the images of the control plane from {{registry|or:the registry}}. A site without
  internet access must mirror them and set imageRepository. Otherwise the runtime lacks its proxy settings, or the
  mirror lacks that tag or path; the end of the message says which.
steps:
  - text: List the images that are needed.
    command: kubeadm config images list --kubernetes-version {{version}}
    risk: read-only
    notOn: [minikube, supervisor]
  - text: Copy them to a registry that the node can reach.
    runOn: registry-client
    risk: changes
    byHand: each site has its own way across the air gap.
    notOn: [supervisor]
  - text: Pull them from there. Give kubeadm the same address as imageRepository or --image-repository.
    command: kubeadm config images pull --kubernetes-version {{version}} --image-repository {{repository}}
    risk: changes
    notOn: [$automated, minikube]
  - { use: change-component-setting, text: Set that registry as imageRepository., onlyOn: $automated }
  - use: run-kubeadm-again
source: kubernetes/kubernetes v1.34.3 (kubeadm)
examples:
  matches:
    - text: >-
        	[ERROR ImagePull]: failed to pull image registry.k8s.io/kube-apiserver:v1.30.2: output: dial tcp
        203.0.113.7:443: i/o timeout
      expect:
        registry: registry.k8s.io
  ignores: ['[preflight] Pulling images required for setting up a Kubernetes cluster']
