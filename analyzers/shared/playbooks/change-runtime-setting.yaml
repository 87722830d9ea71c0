about: >-
  Says where a permanent change to the container runtime goes, and restarts it. The rule's `text` says what to change.
optional: [node]
runOn: node
risk: changes
byHand: the file's layout differs between versions of the runtime.
source: >-
  rancher/rke2-docs advanced.md; k3s-io/docs advanced.md; canonical/microk8s microk8s-resources/default-args
variants:
  - on: [other]
    steps:
      - text: For containerd the file is /etc/containerd/config.toml. Keep a copy of it.
      - use: restart-runtime
  - on: [rke2, k3s]
    steps:
      - text: The service writes containerd's config.toml at each start. Use an option in config.yaml below
          /etc/rancher, or a config.toml.tmpl (config-v3.toml.tmpl for containerd 2) beside that file.
      - use: restart-runtime
  - on: [microk8s]
    steps:
      - text: The file is /var/snap/microk8s/current/args/containerd-template.toml. Keep a copy of it.
      - use: restart-runtime
  - { on: [cluster-api, supervisor, tkgi, openshift, talos, managed], use: change-node-setting }
