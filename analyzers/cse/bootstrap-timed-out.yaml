format: 1
id: cse/bootstrap-timed-out
title: The bootstrap of a node timed out{{#phase}} in {{phase}}{{/phase}}
severity: error
confidence: likely
match:
  - all: [time for postcustomization status, exceeded timeout]
    capture: status \[(?<phase>[^\]]+)\]
subject: A node of the cluster
cause: >-
  A new VM did not report the end of bootstrap phase {{phase|or:of unknown name}} in time. It is usually waiting on the
  network: no route to the registry or to Cloud Director, no DNS, a wrong proxy, or an MTU that drops large packets.
steps:
  - text: See what it waits for, before the VM is replaced.
    command: tail -n 30 /var/log/capvcd/customization/status.log
    runOn: new-vm
    risk: read-only
  - text: Check that it reaches the registry.
    command: curl -sSI --max-time 15 https://{{registry}}/v2/
    runOn: new-vm
    risk: read-only
    expect: Any HTTP status.
  - text: Correct the network's DNS, SNAT, firewall, proxy or MTU.
    runOn: cloud-director
    risk: changes
    byHand: the network of the nodes is set up in the portal, or outside Cloud Director.
  - use: capi-replace-unjoined
  - use: cse-await-cluster
source: vmware/cluster-api-provider-cloud-director controllers/vcdmachine_controller.go
examples:
  matches:
    - text: >-
        E0304 09:12:01.100200       1 controller.go:326] "Reconciler error" err="time for postcustomization status
        [guestinfo.postcustomization.kubeinit.status] exceeded timeout [1200]" controller="vcdcluster"
  ignores:
    - I0304 09:12:01.100200       1 vcdcluster_controller.go:700] "Resources for load balancer are ready"
      controller="vcdcluster"
