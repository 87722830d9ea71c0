about: Removes from a control plane component a flag that its version does not know.
takes: [unknownFlag]
optional: [component]
variants:
  - on: [kubeadm]
    steps:
      - use: save-static-pods
      - text: >-
          Remove the flag from the manifest, which restarts the component. If it is only misspelt, correct it instead.
        command: sed -i -E '/^\s*- --{{unknownFlag}}(=|$)/d' /etc/kubernetes/manifests/{{component}}.yaml
        runOn: every-control-plane-node
        risk: disruptive
        expect: Remove it from the kubeadm-config ConfigMap in kube-system too, or the next upgrade adds it again.
  - {
      on: [cluster-api, minikube, other],
      use: change-component-setting,
      text: 'Remove --{{unknownFlag}}, or correct its spelling.',
    }
