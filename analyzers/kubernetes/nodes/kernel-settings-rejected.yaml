format: 1
id: kubernetes/kernel-settings-rejected
title: The kubelet refuses the kernel settings{{#node}} on {{node}}{{/node}}
severity: error
down: kubelet
confidence: confirmed
priority: 30
match:
  - all: invalid kernel flag
    capture: 'invalid kernel flag: (?<setting>[\w/]+), expected value: (?<value>\d+)'
explains: [$node-down]
subject: Node {{node|or:of unknown name}}
cause: >-
  With protectKernelDefaults, as hardened profiles set it, the kubelet exits instead of changing a sysctl that differs
  from what it needs.{{#setting}} {{setting}} must be {{value}}.{{/setting}}
steps:
  - use: set-sysctl
    text: >-
      Do this for each value that the message lists. With the panic settings that the kubelet requires, a kernel fault
      reboots the node.
  - { use: restart-kubelet, notOn: [supervisor, vks] }
  - use: check-kubelet
source: kubernetes/kubernetes v1.34.3 (kubelet)
examples:
  matches:
    - text: >-
        "Failed to start ContainerManager" err="[invalid kernel flag: vm/overcommit_memory, expected value: 1, actual
        value: 0]"
      expect:
        setting: vm/overcommit_memory
  ignores: [Updating kernel flag vm/overcommit_memory]
