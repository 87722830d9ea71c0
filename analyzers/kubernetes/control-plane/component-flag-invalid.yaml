format: 1
id: kubernetes/component-flag-invalid
title: A control plane component does not accept {{flag|or:one of its settings}}
severity: critical
confidence: confirmed
priority: 30
match:
  - any: ['unknown flag: --', unrecognized feature gate, flag provided but not defined]
    from: kube-apiserver|kube-controller-manager|kube-scheduler|(?:^|/)etcd
    capture:
      - '(?:unknown flag|not defined|feature gate): (?<flag>-*(?<setting>\w[\w-]*))'
      - &unknown '(?:unknown flag|not defined): -+(?<unknownFlag>\w[\w-]*)'
      - &renamed '(?:unknown flag|not defined): -+(?<renamedFlag>experimental-|service-account-api-audiences)'
  - all: 'unknown flag: --'
    pattern: 'unknown flag:
      (?<flag>--(?<setting>insecure-port|insecure-bind-address|enable-swagger-ui|kubelet-https|experimental-encryption-provider-config|experimental-cluster-signing-duration|service-account-api-audiences|basic-auth-file|pod-eviction-timeout))\b'
    capture: [*unknown, *renamed]
  - all: [admission-plugins plugin, is unknown]
    capture: plugin "(?<flag>(?<setting>\w+))" is unknown
  - any: [service-account-issuer is a required flag, --service-account-issuer are required flags]
    set:
      setting: service-account
explains:
  - kubernetes/api-server-unreachable
  - kubernetes/init-timed-out
  - kubernetes/upgrade-rolled-back
  - kubernetes/node-registration-failing
  - kubernetes/container-crash-looping
defaults:
  writer: [origin.container, origin.pod, origin.job, Pod.name]
lookUp:
  component: capture(values.writer, '^(?<name>kube-(?:apiserver|controller-manager|scheduler)|etcd)')
subject: '{{origin.pod|or:Control plane manifests}}'
cause: >-
  The component exits at start because of {{flag|or:its flags}}. A flag, feature gate or admission plugin is misspelt,
  missing, or was removed in this version but is still set after an upgrade.
steps:
  - text: Find where it is set.
    command: grep -rn {{setting}} /etc/kubernetes/manifests
    risk: read-only
    onlyOn: [kubeadm]
  - { use: remove-component-flag, if: unknownFlag, unless: renamedFlag }
  - {
      use: change-component-setting,
      if: renamedFlag,
      text: 'Give the flag its new name; removing it would lose its effect.',
    }
  - { use: change-component-setting, unless: unknownFlag, text: 'Correct {{flag|or:the setting}}.' }
  - { use: check-api-ready, notOn: [kubeadm, rke2] }
  - text: Check that the component becomes ready.
    command: (for try in $(seq 24); do kubectl -n kube-system wait --for=condition=Ready pod -l
      {{#component}}component={{component}}{{/component}}{{^component}}tier=control-plane{{/component}} --timeout=5s &&
      exit; sleep 5; done; exit 1)
    runOn: cluster
    risk: read-only
    onlyOn: [kubeadm, rke2]
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
examples:
  matches:
    - text: 'Error: unknown flag: --insecure-port'
      expect:
        flag: --insecure-port
    - text: 'Error: unknown flag: --experimental-encryption-provider-config'
      expect:
        fix: Give the flag its new name
    - text: |
        $ kubectl -n kube-system logs kube-scheduler-rack-1
        Error: unknown flag: --port
      expect:
        fix: /etc/kubernetes/manifests/kube-scheduler.yaml
    - text: '"command failed" err="enable-admission-plugins plugin \"PodSecurityPolicy\" is unknown"'
  ignores: ['Error: unknown flag: --namspace']
