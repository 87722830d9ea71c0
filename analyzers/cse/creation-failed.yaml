format: 1
id: cse/creation-failed
title: CSE failed to create the cluster
severity: error
confidence: likely
match:
  - all: ["'AutoRepairOnErrors' is disabled"]
fallback: true
symptom: true
subject: The CSE cluster
cause: >-
  The new cluster went into state error and Terraform stopped waiting. The details that it prints may be blank; the
  reason is in the error sets of the cluster's entity. With auto-repair off, the VMs are kept for inspection.
steps:
  - use: cse-read-events
  - use: cse-read-states
  - text: Fix what the events name. Read the logs on any failed VM before it is removed.
    runOn: cloud-director
    risk: changes
    byHand: it is done in the portal, based on what the events show.
  - text: >-
      Only if the cluster never ran workloads, delete it through CSE, which erases its VMs, and create it again.
    runOn: cloud-director
    risk: destructive
    byHand: it is done in the portal, based on what the events show.
  - use: cse-check-states
source: vmware/go-vcloud-director govcd/cse_util.go
examples:
  matches:
    - text: >-
        Error: Kubernetes cluster creation failed: got an error and 'AutoRepairOnErrors' is disabled, aborting. Error
        events:
  ignores: [auto_repair_on_errors = false]
