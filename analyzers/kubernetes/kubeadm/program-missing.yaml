format: 1
id: kubernetes/program-missing
title: kubeadm needs {{program}}, which is not installed
severity: error
confidence: confirmed
match:
  - all: '[ERROR FileExisting-'
    pattern: FileExisting-(?<program>[\w-]+)\]
  - all: not found in system path
    unless: WARNING
    pattern: (?<program>[\w-]+) not found in system path
  - all: requires conntrack to be installed
    set:
      program: conntrack
subject: kubeadm preflight{{#node}} on {{node}}{{/node}}
cause: >-
  {{program}} is not found in the PATH that kubeadm runs with. Its package is not installed, as happens when Kubernetes
  is installed from plain binaries, or sudo leaves its folder out of PATH.
steps:
  - use: install-package
    text: The node needs the package that provides {{program}}.
  - { text: Check as root that it is found., command: 'command -v {{program}}', risk: read-only }
source: >-
  kubernetes/kubernetes cmd/kubeadm/app/preflight/checks.go. Older and neighbouring wordings are from memory.
references:
  - title: Troubleshooting kubeadm
    url: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
examples:
  matches:
    - text: '	[ERROR FileExisting-conntrack]: conntrack not found in system path'
      expect:
        program: conntrack
    - text: conntrack not found in system path
  ignores: ['	[WARNING FileExisting-tc]: tc not found in system path']
