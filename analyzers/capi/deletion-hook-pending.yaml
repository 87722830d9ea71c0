format: 1
id: capi/deletion-hook-pending
title: A deletion hook blocks {{machine|or:a Machine}}
severity: error
match:
  - any: [Waiting for pre-terminate hooks to succeed, Waiting for pre-drain hooks to succeed]
    capture: 'hooks(?:: |=")(?<hooks>[^)"]+)'
atLeast: { lasting: 15m }
defaults:
  namespace: [Machine.namespace, Cluster.namespace]
subject: Machine {{machine|or:of unknown name}}
cause: >-
  The Machine has a hook annotation{{#hooks}} ({{hooks}}){{/hooks}}, and is not deleted until the controller that set it
  removes it. Common reasons: that controller is down, removed or stuck. The hook kcp-cleanup belongs to the control
  plane controller, which first removes the etcd member.
steps:
  - text: See which hooks are set.
    command: >-
      kubectl get machines.cluster.x-k8s.io {{machine}} -n {{namespace}} -o yaml | grep hook.machine.cluster.x-k8s.io
    risk: read-only
  - route: Repair its controller
    text: >-
      Read the log of the controller that the hook names, and repair it. Removing the annotation by hand skips its
      clean-up.
    risk: changes
    byHand: each hook has its own controller.
  - route: Its controller is gone
    notOn: [vks, supervisor]
    text: >-
      Only if the controller was removed permanently, and never for kcp-cleanup, remove the hook by its full name. Its
      clean-up is skipped, and the VM is deleted with its disks.
    command: kubectl annotate machines.cluster.x-k8s.io {{machine}} -n {{namespace}} {{hookAnnotation}}-
    risk: destructive
  - use: capi-await-deletion
source: kubernetes-sigs/cluster-api internal/controllers/machine/machine_controller.go
references:
  - {
      title: Machine deletion process,
      url: 'https://main.cluster-api.sigs.k8s.io/tasks/automated-machine-management/machine_deletions',
    }
examples:
  matches:
    - text: >-
        Waiting for pre-drain hooks to succeed (hooks: pre-drain.delete.hook.machine.cluster.x-k8s.io/backup)
      expect:
        hook: /backup
  ignores:
    - Removing pre-terminate hook from control plane Machine
