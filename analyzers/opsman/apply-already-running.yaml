format: 1
id: opsman/apply-already-running
title: Another Apply Changes is still running
severity: error
confidence: confirmed
match:
  - all: [apply changes is already running]
ask: [installation]
about: none
subject: Ops Manager
cause: >-
  Ops Manager runs one installation at a time and refused to start a second. The first was started by someone else, or
  by a pipeline that lost its connection while the run continued.
steps:
  - text: See who started it, and when.
    command: om installations
    risk: read-only
  - text: Read how far it is, and let it finish before you apply again.
    command: om installation-log --id {{installation}}
    risk: read-only
  - text: Wait for it.
    runOn: opsman
    risk: read-only
    byHand: a run that is interrupted leaves instances half updated.
  - use: opsman-check-run
source: pivotal-cf/om commands/apply_changes.go
examples:
  matches:
    - text: 'could not execute "apply-changes": apply changes is already running, use "--reattach" to enable reattaching'
  ignores:
    - found already running installation... re-attaching
