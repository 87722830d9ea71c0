about: Says where a registry's mirror, CA or protocol is set permanently. The rule's `text` says what to change.
optional: [node]
runOn: every-node
risk: changes
byHand: it must be merged with the settings that are there.
source: containerd/containerd docs/hosts.md; rancher/rke2-docs install/private_registry.md; canonical/microk8s
variants:
  - on: [other]
    text: containerd reads it at each pull from the registry's hosts.toml under its config_path, usually
      /etc/containerd/certs.d. CRI-O has registries.conf.
  - on: [rke2, k3s]
    steps:
      - text: It goes in registries.yaml, beside config.yaml below /etc/rancher.
      - use: restart-runtime
  - on: [microk8s]
    steps:
      - text: It goes in the registry's hosts.toml under /var/snap/microk8s/current/args/certs.d.
      - use: restart-runtime
  - on: [openshift]
    text: >-
      It goes in the image.config.openshift.io object named cluster, or an ImageDigestMirrorSet. The nodes may be
      drained one at a time.
    runOn: cluster
    risk: disruptive
  - on: [supervisor]
    text: It goes in the Supervisor's Container Registries, on its Configure tab.
    runOn: vsphere-client
    byHand: vCenter keeps this setting.
  - { on: [cluster-api, tkgi, talos, managed], use: change-node-setting }
