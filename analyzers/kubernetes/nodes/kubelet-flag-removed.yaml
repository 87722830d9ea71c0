format: 1
id: kubernetes/kubelet-flag-removed
title: The kubelet{{#node}} on {{node}}{{/node}} does not accept {{flag|or:one of its flags}}
severity: error
down: kubelet
confidence: confirmed
priority: 30
match:
  - all: failed to parse kubelet flag
    capture: 'unknown flag: (?<flag>--(?<unknownFlag>(?<setting>[\w-]+)))'
  - all: 'unknown flag: --'
    pattern: 'unknown flag:
      (?<flag>--(?<unknownFlag>(?<setting>network-plugin|container-runtime|cni-conf-dir|cni-bin-dir|allow-privileged|cadvisor-port|dynamic-config-dir|image-pull-progress-deadline|pod-infra-container-image|keep-terminated-pod-volumes)))(?:[^\w-]|$)'
  - any: [unrecognized feature gate, cannot set feature gate]
    all: kubelet
    unless: [kube-apiserver]
    capture: feature gate:? (?<flag>(?<setting>\w+))
explains: [$node-down]
subject: Node {{node|or:of unknown name}}
cause: >-
  The kubelet exits at start because it is given {{flag|or:a flag or feature gate}}, which this version does not
  accept. Usually it was removed in the version just installed and is still in kubeadm-flags.env, a systemd drop-in or
  the kubelet's configuration.
steps:
  - text: Find where it is set.
    command: grep -rsn {{setting}} /var/lib/kubelet/kubeadm-flags.env /var/lib/kubelet/config.yaml /etc/default/kubelet
      /etc/sysconfig/kubelet /etc/systemd/system/kubelet.service.d | grep .
    risk: read-only
    notOn: $packaged-nodes
    expect: If it is a dockershim flag such as --network-plugin, the node also needs a CRI runtime.
  - if: unknownFlag
    text: >-
      Remove the flag from the kubelet's environment files, or correct it if it is only misspelt. A copy of each file is
      kept beside it.
    command: files=$(grep -ls -e '--{{unknownFlag}}=' /var/lib/kubelet/kubeadm-flags.env /etc/default/kubelet
      /etc/sysconfig/kubelet); test -n "$files" && sed -i".$(date +%s).bak" -E 's/--{{unknownFlag}}=[^ "]* ?//g' $files
    risk: changes
    notOn: $packaged-nodes
    expect: If it fails, the flag is set in another form or file. Remove it there, and run systemctl daemon-reload.
  - unless: unknownFlag
    text: Keep a copy of that file, and remove the setting.
    risk: changes
    byHand: it is one of a list.
    notOn: $packaged-nodes
  - text: Remove it from kubelet-arg in config.yaml below /etc/rancher, or on MicroK8s from the file args/kubelet.
    risk: changes
    byHand: it is one of a list.
    onlyOn: [rke2, k3s, microk8s]
  - { use: restart-kubelet, notOn: $built-nodes }
  - { use: change-node-setting, text: Remove it from the kubelet's arguments., onlyOn: $built-nodes }
  - use: check-kubelet
source: kubernetes/kubernetes v1.34.3 (kubelet)
examples:
  matches:
    - text: '"command failed" err="failed to parse kubelet flag: unknown flag: --network-plugin"'
      expect:
        flag: --network-plugin
        fix: s/--network-plugin=
  ignores:
    - Flag --pod-infra-container-image has been deprecated, will be removed in a future release.
