format: 1
id: vks/system-restart-denied
title: The Supervisor refuses a change to a system workload from this login
severity: warning
match:
  - all: [Cannot add toleration for master taint]
about: none
ask: [namespace]
subject: Supervisor admission
cause: >-
  The pods of this workload tolerate the control plane taint, and the Supervisor lets only its own system accounts
  create or change such workloads. A restart from an ordinary kubectl login is refused, even for an administrator.
  Nothing was changed.
steps:
  - text: See which login is in use.
    command: kubectl config current-context
    runOn: workstation
    risk: read-only
  - route: A system deployment that the vendor says to restart
    text: >-
      Restart it from a control plane VM, by the vendor's procedure for logging in there. Its pods are replaced.
    command: kubectl rollout restart deployment {{deployment}} -n {{namespace}}
    runOn: supervisor-vm
    risk: disruptive
  - route: Your own workload
    text: Remove the toleration, or switch to the context of the workload cluster.
    runOn: workstation
    risk: changes
    byHand: the change belongs in your own manifest.
  - text: Check the rollout.
    command: kubectl rollout status deployment {{deployment}} -n {{namespace}} --timeout=10m
    runOn: supervisor
    risk: read-only
source: >-
  defaultroute0/vksdemo vksexpdaylab/capiwebhook/VKS-CAPI-Webhook-Troubleshooting.md at 4c34e2dc (third-party notes)
examples:
  matches:
    - text: 'admission webhook "admission.vmware.com" denied the request: Cannot add toleration for master taint'
  ignores:
    - 'node(s) had untolerated taint {node-role.kubernetes.io/master: }'
