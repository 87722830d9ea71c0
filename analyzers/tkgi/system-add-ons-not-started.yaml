format: 1
id: tkgi/system-add-ons-not-started
title: The errand apply-addons timed out waiting for the cluster's system pods
severity: error
match:
  - all: [failed to start all system specs after]
about: none
symptom: true
explains: [tkgi/cluster-operation-failed, bosh/task-failed, bosh/errand-failed]
reach: cluster
subject: Errand apply-addons
cause: >-
  The errand applies CoreDNS, metrics-server and the plan's add-ons, and waits for each rollout. It did not finish in
  time. The VMs are built and the errand is rarely the cause: the last rollout in its output names the pods that did not
  become ready. The cluster is marked as failed, but its API can be used to find out why.
steps:
  - text: Find the system pods that are not ready.
    command: kubectl get pods -n kube-system -o wide
    runOn: cluster
    risk: read-only
  - use: warning-events
    values: { namespace: kube-system }
  - text: Fix what stops them from starting. With NSX, look first at NCP and nsx-node-agent.
    runOn: cluster
    risk: changes
    byHand: the fix depends on the pods' events.
  - text: Run the errand again.
    command: bosh -e {{environment}} -d {{deployment}} run-errand apply-addons
    runOn: bosh-cli
    risk: changes
  - use: tkgi-run-again
source: cloudfoundry-incubator/kubo-release jobs/apply-specs/templates/bin/{run,deploy-specs}.erb
examples:
  matches:
    - text: |-
        Waiting for deployment "coredns" rollout to finish: 0 of 3 updated replicas are available...
        failed to start all system specs after 1200 with exit code 124
  ignores: [all expected specs are running]
