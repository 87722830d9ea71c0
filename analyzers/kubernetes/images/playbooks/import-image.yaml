about: Loads an image archive into a node's runtime.
optional: [imageArchive, minikubeProfile]
text: Import its archive on every node that may run the pod. Image garbage collection can remove it again.
runOn: every-node
risk: changes
source: >-
  containerd's ctr; rancher/rke2-docs reference/cli_tools.md; k3s-io/docs cli/cli.md; canonical/microk8s
  microk8s-ctr.wrapper; kubernetes/minikube docs/commands/image.md. Unverified: the path on TKGI.
variants:
  - on: [other]
    command: ctr -n k8s.io images import {{imageArchive}}
  - on: [tkgi]
    command: /var/vcap/packages/containerd/bin/ctr -a /var/vcap/sys/run/containerd/containerd.sock -n k8s.io images
      import {{imageArchive}}
  - on: [rke2]
    command: /var/lib/rancher/rke2/bin/ctr -a /run/k3s/containerd/containerd.sock -n k8s.io images import
      {{imageArchive}}
  - on: [k3s]
    command: k3s ctr -n k8s.io images import {{imageArchive}}
  - on: [microk8s]
    command: microk8s ctr images import {{imageArchive}}
  - { on: [minikube], runOn: workstation, command: 'minikube image load {{imageArchive}} -p {{minikubeProfile}}' }
  - { on: [openshift], command: 'podman load -i {{imageArchive}}' }
  - on: [talos, supervisor]
    text: Put the image in a registry instead.
    runOn: registry
    byHand: these nodes get images only from a registry.
