format: 1
id: kubernetes/apply-conflict
title: Server-side apply conflicts with fields that {{manager|or:another manager}} owns
severity: error
confidence: confirmed
match:
  - all: [Apply failed with, conflict]
    capture: ['conflicts? with \\*"(?<manager>[^"\\]+)']
about: none
ask: [manifest]
subject: Field manager {{manager|or:of unknown name}}
cause: >-
  The manifest sets fields to other values than {{manager|or:another field manager}} last gave them. Two tools manage
  the same object, or it was edited by hand or applied client-side before.
steps:
  - text: See what would change if this manifest were applied.
    command: kubectl diff --server-side --force-conflicts -f {{manifest}}
    risk: read-only
  - route: This manifest should own the fields
    text: >-
      Stop the other tool, and apply once by force. That overwrites the values that the other tool set, such as a
      replica count.
    command: kubectl apply --server-side --force-conflicts -f {{manifest}}
    risk: disruptive
  - route: The other tool should own them
    text: Leave those fields out of the manifest.
    runOn: source
    risk: changes
    byHand: only you know what was meant.
  - text: Check that no conflict is left.
    command: kubectl apply --server-side --dry-run=server -f {{manifest}}
    risk: read-only
source: kube-apiserver 1.17 and 1.34
examples:
  matches:
    - text: 'error: Apply failed with 1 conflict: conflict with "helm" using apps/v1: .spec.replicas'
  ignores: [deployment.apps/web serverside-applied]
