format: 1
id: helm/wait-timed-out
title: Helm timed out waiting for the release's resources to become ready
severity: error
confidence: likely
priority: -30
symptom: true
fallback: true
match:
  - any: [INSTALLATION FAILED, UPGRADE FAILED]
    pattern: 'FAILED: (?:release \S+ failed, and has been [^:]+: )?(?:timed out waiting for the condition|context
      deadline exceeded|resource \S+ not ready|resource not ready)'
    near: { before: 4, after: 0, capture: [$typed-release] }
about: none
subject: A Helm release
cause: >-
  The objects were applied, but with --wait or --atomic Helm also waits for pods, claims and load balancer addresses,
  five minutes by default, and one was not ready. After --atomic has rolled back, only the events still show which.
steps:
  - text: See what is not ready.
    command: kubectl get pods,pvc,services -n {{releaseNamespace}}
    risk: read-only
  - use: warning-events
    with: { namespace: releaseNamespace }
  - route: Go back to the revision that worked
    use: roll-back-helm-release
  - route: Continue
    text: Correct what the warnings name, or add a longer --timeout if it was only slow.
    risk: changes
    byHand: the fix depends on what is not ready.
  - route: Continue
    use: helm-upgrade
source: helm/helm pkg/cmd/install.go and upgrade.go
examples:
  matches:
    - text: 'Error: INSTALLATION FAILED: context deadline exceeded'
  ignores: ['Error: UPGRADE FAILED: post-upgrade hooks failed: timed out waiting for the condition']
