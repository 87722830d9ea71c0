about: Gives the kubelet the address that it registers, or says where that is done.
optional: [node, nodeAddress]
source: kubernetes/website content/en/docs/setup/production-environment/tools/kubeadm/kubelet-integration.md
variants:
  - on: [kubeadm]
    steps:
      - text: Give the kubelet --node-ip. The node's address changes, which can interrupt its pod network. The command
          refuses an address that the host lacks, and keeps a copy of the file.
        command: >-
          ip -o address | grep -F ' '{{nodeAddress}}/ && sed -E -i".$(date +%s).bak" -e 's/ ?--node-ip=[^ "]*//' -e
          's/^KUBELET_KUBEADM_ARGS="/&--node-ip={{nodeAddress}} /' /var/lib/kubelet/kubeadm-flags.env
        runOn: node
        risk: disruptive
        expect: A --node-ip in /etc/default/kubelet or /etc/sysconfig/kubelet overrides this, so correct it there too.
      - use: restart-kubelet
  - on: [cluster-api, kind, minikube, other]
    use: change-node-setting
    text: Give the kubelet --node-ip with the right address. The node's address changes, which can interrupt its pod network.
