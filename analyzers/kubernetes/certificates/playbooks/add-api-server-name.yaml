about: Adds a name or address to the API server's certificate.
takes: [name]
optional: [kubeadmConfigFile]
runOn: every-control-plane-node
risk: disruptive
source: kubeadm's certs phase; rancher/rke2-docs (tls-san); siderolabs/talos v1alpha1_types.go (certSANs)
variants:
  - on: [kubeadm]
    steps:
      - use: save-kubeadm-files
      - text: Add {{name|or:the name}} to apiServer.certSANs in the kubeadm-config ConfigMap, and in this node's kubeadm
          configuration file, which must also have its advertiseAddress.
        risk: changes
        byHand: it must be merged with the names that are there.
      - text: >-
          Issue the certificate again; a plain renewal would keep the old names. If that fails, the old pair is put
          back. The API server loads the new one automatically.
        command: (cd /etc/kubernetes/pki && old=$(mktemp -d) && mv apiserver.crt apiserver.key "$old" && { kubeadm init
          phase certs apiserver --config {{kubeadmConfigFile}} || { mv "$old"/apiserver.* . ; false; }; })
        expect: Give the file's full path.
  - { on: [rke2, k3s], use: change-component-setting, text: 'Add {{name|or:the name}} under tls-san.' }
  - {
      on: [cluster-api, minikube, other],
      use: change-component-setting,
      text: "Add {{name|or:the name}} to the API server's certSANs.",
    }
