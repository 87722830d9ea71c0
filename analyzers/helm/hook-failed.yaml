format: 1
id: helm/hook-failed
title: A Helm {{hook}} hook fails
severity: error
confidence: likely
symptom: true
fallback: true
match:
  - any:
      - failed pre-install
      - failed post-install
      - pre-upgrade hooks failed
      - post-upgrade hooks failed
    pattern: (?<hook>(?:pre|post)-(?:install|upgrade))
    near: { before: 4, after: 0, capture: [$typed-release] }
wraps: true
key: [hook]
about: none
ask: [hookJob]
subject: A Helm release
cause: >-
  The chart runs a {{hook}} hook, usually a Job that migrates data or makes certificates, and it failed or did not
  finish within the timeout.
usually: At an air-gapped site the hook's own image is often the one that was not copied.
steps:
  - text: Find the hook's Job and pod.
    command: kubectl get jobs,pods -n {{releaseNamespace}}
    risk: read-only
  - text: Read its log, or describe its pod if that never started.
    command: kubectl logs -n {{releaseNamespace}} job/{{hookJob}} --all-containers --tail=60
    risk: read-only
  - text: Correct what it shows. Skipping hooks leaves their work undone.
    risk: changes
    byHand: the fix depends on what the hook's log says.
    forUnknownError: true
  - use: helm-upgrade
source: helm/helm pkg/action/install.go, pkg/action/upgrade.go
examples:
  matches:
    - text: 'Error: UPGRADE FAILED: pre-upgrade hooks failed: timed out waiting for the condition'
      expect:
        hook: pre-upgrade
  ignores: ['Error: UPGRADE FAILED: timed out waiting for the condition']
