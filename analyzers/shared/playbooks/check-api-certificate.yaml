about: Fails unless kubeadm's admin.conf works and the API server's certificate has 30 days left. For kubeadm only.
text: Check that the API server answers, and that its certificate has more than 30 days left.
command: openssl x509 -noout -checkend 2592000 -in /etc/kubernetes/pki/apiserver.crt && (for try in $(seq 36); do
  kubectl --kubeconfig /etc/kubernetes/admin.conf get --raw /readyz --request-timeout=10s && exit; sleep 5; done; exit
  1)
runOn: control-plane-node
risk: read-only
expect: It ends with ok.
