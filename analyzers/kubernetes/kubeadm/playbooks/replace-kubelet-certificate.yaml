about: Gets a kubelet a new client certificate once its own has expired.
optional: [node]
runOn: node
risk: changes
source: kubernetes/kubernetes pkg/kubelet/certificate/bootstrap/bootstrap.go
variants:
  - on: [kubeadm]
    steps:
      - text: Create a kubeconfig for the node that is valid for a day. It contains a private key.
        command: (umask 077; kubectl --kubeconfig /etc/kubernetes/admin.conf -n kube-system get configmap kubeadm-config
          -o 'jsonpath={.data.ClusterConfiguration}' > /root/cluster-configuration.yaml && kubeadm kubeconfig user
          --config /root/cluster-configuration.yaml --org system:nodes --client-name system:node:{{node}}
          --validity-period 24h > /root/bootstrap-kubelet.conf)
        runOn: control-plane-node
        expect: If the API is down, run only the kubeadm command, without --config, and check the server address in the
          file.
      - text: Put it on the node, in this or any other safe way. The kubelet uses it to ask for a new certificate.
        command: scp -p /root/bootstrap-kubelet.conf root@{{node}}:/etc/kubernetes/bootstrap-kubelet.conf
        runOn: control-plane-node
      - use: restart-kubelet
        expect: Once the node is Ready, delete both copies of bootstrap-kubelet.conf.
  - { on: [cluster-api], use: replace-node, text: A new machine joins with a new certificate. }
  - { on: [minikube], use: reboot-node, text: minikube renews expired certificates when it starts. }
  - { on: [supervisor], use: ask-supervisor-support }
  - on: [other]
    text: >-
      Give the kubelet a valid bootstrap kubeconfig, or join the node again, and approve its request if it is pending.
    byHand: each installer has its own way.
