about: Copies kubeadm's static pod manifests to a safe place. For kubeadm only.
text: Save the manifests outside their folder. A copy left inside it would be run as a pod.
command: (umask 077; file="/root/manifests-$(date +%Y%m%d-%H%M%S).tgz"; tar -C /etc/kubernetes -czf "$file" manifests &&
  tar -tzf "$file" | grep '\.yaml$')
runOn: every-control-plane-node
risk: read-only
