format: 1
id: kubernetes/swap-enabled
title: Swap is on{{#node}} on {{node}}{{/node}}, and the kubelet refuses to run with it
severity: error
down: kubelet
confidence: confirmed
priority: 30
match:
  - all: running with swap on is not supported
    unless: '[WARNING'
  - all: '[ERROR Swap]'
  - all: ['[WARNING Swap]']
    near:
      after: 120
      before: 0
      any: [kubelet is not healthy, kubelet isn't running or healthy]
    confidence: likely
  - any: [running with swap on is not, set --fail-swap-on flag to false, /proc/swaps contained]
    unless: ['[WARNING', Swap is on]
explains: [$node-down]
subject: Node {{node|or:of unknown name}}
cause: >-
  A swap partition or file is active, and the kubelet exits at start unless failSwapOn is false. If the node worked
  until a reboot, swap was turned off by hand but left in /etc/fstab or a systemd swap unit.
platforms: [kubeadm, tkgi, openshift, managed, other]
steps:
  - text: List the active swap.
    command: cat /proc/swaps; free -m
    runOn: node-shell
    risk: read-only
    expect: Continue only if free memory is enough for the swap in use.
  - text: >-
      Turn it off. What is swapped out returns to memory; if less is available than swap contains, processes are killed.
    command: swapoff -a
    risk: disruptive
    notOn: $built-nodes
  - text: Keep it off after a reboot. This first saves a copy as /etc/fstab.before-swapoff. Swap that zram or a systemd
      unit sets up must be disabled there.
    command: cp -a --backup=numbered /etc/fstab /etc/fstab.before-swapoff && sed -i -E
      '/^[^#].*[[:space:]]swap[[:space:]]/ s/^/#/' /etc/fstab
    risk: changes
    notOn: $built-nodes
  - { use: restart-kubelet, notOn: $built-nodes }
  - { use: change-node-setting, text: Swap must be off., onlyOn: $built-nodes }
  - { use: check-kubelet, text: 'If kubeadm reported it, first run kubeadm again.' }
source: kubernetes/kubernetes v1.34.3 (kubelet)
references:
  - title: Installing kubeadm
    url: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
examples:
  matches:
    - text: >-
        E0302 09:10:11.000000 812 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not
        supported, please disable swap! or set --fail-swap-on flag to false"
    - text: '	[ERROR Swap]: running with swap on is not supported. Please disable swap'
    - text: |
        failed to run Kubelet: Running with swap on is not su
        pported, please disable swap! or set --fail-swap-on flag to false.
  ignores: ['I0302 09:10:11.000000 812 swap_util.go:115] "Swap is on" /proc/swaps contents="Filename"']
