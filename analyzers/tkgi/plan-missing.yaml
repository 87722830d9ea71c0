format: 1
id: tkgi/plan-missing
title: A cluster uses plan {{plan}}, which is no longer active
severity: error
confidence: confirmed
match:
  - all: [not found, 'plan ']
    pattern: (?i)\bplan (?<plan>[\da-f]{8}-[\da-f-]{27}) not found
key: [plan]
about: none
subject: TKGI
cause: >-
  The broker cannot find the plan {{plan}}. It was deactivated in the tile while a cluster still used it, so that
  cluster cannot be upgraded or updated.
steps:
  - text: See which plan each cluster uses, and which are active.
    command: tkgi clusters && tkgi plans
    risk: read-only
  - text: Activate the plan again in the TKGI tile, in the same slot and with the same settings and zones.
    runOn: opsman
    risk: changes
    byHand: the bundle does not contain the plan's settings.
  - use: tkgi-apply-tile
  - text: Check that it is back.
    command: tkgi plans | grep -F -e {{plan}}
    risk: read-only
source: >-
  pivotal-cf/on-demand-service-broker broker/upgrade.go; pivotal-cf/docs-pks troubleshoot-issues.html.md.erb
examples:
  matches:
    - text: 'error: plan 2f9b6d10-c4a7-4e83-b552-08d1e7a3c6f9 not found'
      expect: { plan: 2f9b6d10-c4a7-4e83-b552-08d1e7a3c6f9 }
  ignores:
    - terraform plan file not found
