about: Sets one top-level field of the kubelet's configuration to a plain value, permanently.
takes: [setting, value]
optional: [node]
runOn: node
risk: changes
source: >-
  rancher/rke2-docs install/configuration.md; k3s-io/docs installation/configuration.md; canonical/microk8s
  microk8s-resources/default-args; siderolabs/talos pkg/machinery/kubelet/kubelet.go, which refuses resolvConf
variants:
  - on: [kubeadm]
    steps:
      - text: Set {{setting}} in the kubelet's configuration. A copy of the file is kept beside it.
        command: >-
          sed -i".$(date +%s).bak" -e '$a {{setting}}: {{value}}' -e '/^{{setting}}:/d' /var/lib/kubelet/config.yaml
        expect: The next upgrade writes this file again from the kubelet-config ConfigMap in kube-system, so set it
          there too.
      - use: restart-kubelet
  - on: [rke2]
    steps:
      - text: Set {{setting}} in a drop-in file. Before Kubernetes 1.32 this fails; add the flag under kubelet-arg in
          /etc/rancher/rke2/config.yaml instead.
        command: >-
          (cd /var/lib/rancher/rke2/agent/etc/kubelet.conf.d && test -f 00-rke2-defaults.conf && printf 'apiVersion:
          kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration\n%s: %s\n' {{setting}} {{value}} > 90-{{setting}}.conf)
      - use: restart-kubelet
  - on: [k3s]
    steps:
      - text: Set {{setting}} in a drop-in file. Before Kubernetes 1.32 this fails; add the flag under kubelet-arg in
          /etc/rancher/k3s/config.yaml instead.
        command: >-
          (cd /var/lib/rancher/k3s/agent/etc/kubelet.conf.d && test -f 00-k3s-defaults.conf && printf 'apiVersion:
          kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration\n%s: %s\n' {{setting}} {{value}} > 90-{{setting}}.conf)
      - use: restart-kubelet
  - on: [minikube]
    text: Start minikube again with {{setting}} in --extra-config, which restarts the cluster. It writes the kubelet's
      files at each start.
    runOn: workstation
    risk: disruptive
    byHand: that needs the name of the kubelet's flag, and your other options.
  - on: [microk8s]
    steps:
      - text: Add the flag for {{setting}}, with the value {{value|or:that you need}}, to
          /var/snap/microk8s/current/args/kubelet.
        byHand: it must be merged with the arguments that are there.
      - use: restart-kubelet
  - on: [talos]
    text: Set {{setting}} in the machine configuration, which restarts the kubelet.
    command: >-
      talosctl -n {{node}} patch machineconfig --mode no-reboot -p 'machine: { kubelet: { extraConfig: { {{setting}}:
      {{value}} } } }'
    runOn: talosctl
  - on: [cluster-api, supervisor, tkgi, openshift, managed, other]
    use: change-node-setting
    text: The kubelet needs {{setting}} set to {{value|or:a value that fits}}.
