format: 1
id: supervisor/control-plane-script-failed
title: A Supervisor control plane VM cannot apply its configuration
severity: error
match:
  - all: [System error occurred on]
    pattern: '(?i)System error occurred on (?:control plane|master)(?: node| VM)?(?: with identifier)? (?<vm>[0-9a-f]{32})\. Details:? (?<reason>[^\n]{4,})'
wraps: reason
fallback: true
symptom: true
about: none
subject: Supervisor control plane
cause: >-
  vCenter gives each control plane VM its configuration, and the scripts that apply it on {{vm}} failed. A failed
  kubectl command there usually only shows that the VM's own API server is not up, so look at that first.
steps:
  - text: See whether the API server and etcd run.
    command: crictl ps -a --name 'kube-apiserver|etcd'
    runOn: supervisor-vm
    risk: read-only
  - text: See whether the disk is full and the clock is right.
    command: df -h / && timedatectl
    runOn: supervisor-vm
    risk: read-only
  - use: ask-supervisor-support
    text: Correct DNS, NTP or the network in vCenter if the error names them. Never delete these VMs.
  - use: check-supervisor
source: >-
  vCenter's status messages (vcenter.wcp.master.guest.systemerror), as a public dump of its API has them. Unverified:
  the wording "Master node with identifier".
examples:
  matches:
    - text: >-
        System error occurred on control plane node 4211aa004211aa004211aa004211aa00. Details Failed to sync changes:
        the tide is out
      expect: { reason: the tide is out }
  ignores:
    - System error occurred on line 4
