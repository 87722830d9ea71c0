about: Saves a control plane node's certificates, kubeconfig files and manifests. For kubeadm only.
text: Back up the certificates and kubeconfig files. The copy contains private keys.
command: (umask 077; file="/root/kubernetes-$(date +%Y%m%d-%H%M%S).tgz"; tar -C /etc --exclude=kubernetes/tmp -czf
  "$file" kubernetes && tar -tzf "$file" kubernetes/pki/ca.crt)
runOn: every-control-plane-node
risk: read-only
