about: Repeats a failed kubeadm init or join, and checks the result.
optional: [node]
variants:
  - on: [other]
    steps:
      - text: Run the kubeadm command again.
        runOn: same-place
        risk: changes
        byHand: the bundle does not contain its arguments.
      - use: check-kubeadm-joined
  - on: [cluster-api, supervisor]
    steps: [{ use: check-kubeadm-joined }]
