about: Joins a machine with a fresh bootstrap token.
optional: [node]
risk: changes
variants:
  - on: [other]
    steps:
      - text: Save a new join command, valid for an hour, in a file that only root can read.
        command: (umask 077; kubeadm token create --ttl 1h --print-join-command > /root/join-command.sh)
        runOn: control-plane-node
      - text: >-
          Copy that file to the joining node, and run it there. For a control plane node, first add the flags that you
          used. Then delete both copies, because they contain the token.
        command: sh /root/join-command.sh
        runOn: node
      - use: check-kubeadm-joined
  - on: [cluster-api, supervisor, minikube]
    steps: [{ use: replace-node, text: A new machine gets a new token. }, { use: check-kubeadm-joined }]
