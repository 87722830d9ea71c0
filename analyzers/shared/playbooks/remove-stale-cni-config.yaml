about: Removes the CNI configuration that an uninstalled network plugin has left. No step where the platform owns it.
optional: [node, cniFile]
source: containerd/containerd docs/cri/config.md (conf_dir, max_conf_num)
variants:
  - on: [other]
    steps:
      - text: List the node's CNI configurations. The first by name is used.
        command: ls -l /etc/cni/net.d
        runOn: node
        risk: read-only
      - text: Only if that plugin is gone and the file of your current one is listed, move the old file to /root.
        command: mv -b /etc/cni/net.d/{{cniFile}} /root/
        runOn: every-node
        risk: changes
      - use: check-no-pending-pod
  - { on: [cluster-api, supervisor, tkgi, openshift, k3s, microk8s, talos, managed], steps: [] }
