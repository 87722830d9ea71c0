format: 1
id: cse/bootstrap-script-failed
title: The bootstrap script of a node failed
severity: error
confidence: likely
match:
  - all: ['script failed with status [', 'and reason [']
    capture: ['status \[(?<status>\d+)\]', 'reason \[(?<reason>[^\]\n]{1,200})']
subject: A node of the cluster
cause: >-
  The script that sets up a new node exited{{#status}} with status {{status}}{{/status}}{{#reason}} at:
  {{reason}}{{/reason}}. The node does not join. It usually fails on something that the VM cannot reach: the registry,
  DNS, the proxy or the control plane's load balancer.
steps:
  - text: Read the command that failed, before the VM is replaced.
    command: tail -n 50 /var/log/capvcd/customization/error.log
    runOn: new-vm
    risk: read-only
  - text: Read the errors around it. The full log can contain a join token.
    command: >-
      sudo grep -iE 'error|fail|timed out' /var/log/cloud-init-output.log | tail -n 40 | sed -E
      's/([a-z0-9]{6})\.[a-z0-9]{16}/\1.MASKED/g'
    runOn: new-vm
    risk: read-only
  - text: >-
      Fix what they name, in the network's DNS, firewall or NAT rules, or in the proxy and registry settings of CSE.
    runOn: cloud-director
    risk: changes
    byHand: the fix depends on what the steps above show.
  - use: capi-replace-unjoined
  - use: cse-await-cluster
source: vmware/cluster-api-provider-cloud-director controllers/vcdmachine_controller.go
examples:
  matches:
    - text: >-
        E0304 09:12:01.100200       1 controller.go:326] "Reconciler error" err="script failed with status [1] and
        reason [kubeadm join]" controller="vcdcluster"
      expect: { r: kubeadm join }
  ignores: [backup script failed with status 1]
