format: 1
id: supervisor/login-failing
title: kubectl vsphere login is refused by the Supervisor
severity: error
match:
  - any: [Error while getting list of workloads, Failed to get available workloads]
    unless: ['x509: ']
    capture: workloads[:,] (?<reason>[^"\n]{1,120})
about: none
subject: Supervisor login
cause: >-
  The vSphere plugin could not get the list of namespaces from the Supervisor{{#reason}}: "{{reason}}"{{/reason}}. An
  error about credentials points at the password, a user name without its domain or a locked account. A bad gateway or
  server error points at the Supervisor's authentication service, which must reach and trust vCenter.
steps:
  - text: >-
      Check that the same user, written as user@domain, can log in, and that the Supervisor has no configuration error.
    risk: read-only
  - text: Check that the Supervisor answers.
    command: curl -ksSI --max-time 10 https://{{supervisor}}/
    runOn: workstation
    risk: read-only
  - text: Check the wcp service of vCenter.
    command: vmon-cli --status wcp
    runOn: vcenter-appliance
    risk: read-only
    expect: STARTED
  - text: Log in again.
    command: kubectl vsphere login --server={{supervisor}} --vsphere-username {{user}}
    runOn: workstation
    risk: changes
    expect: Logged in successfully.
  - text: Check that the Supervisor accepts the login.
    command: kubectl --context {{supervisor}} get namespaces --request-timeout=20s
    runOn: workstation
    risk: read-only
source: rguske/rguske.github.io post/vsphere-with-tanzu-supervisor-control-plane-vm-stucks-in-state-not-ready/index.md
examples:
  matches:
    - text: 'ERRO[0003] Failed to get available workloads: bad gateway'
  ignores:
    - Logged in successfully.
