format: 1
id: avi/input-invalid
title: AKO fails its start-up checks
severity: error
match:
  - any: [Invalid input detected, 'AKOShutdown: Invalid user input', 'SyncDisabled: Invalid user input']
    pattern: AKO will be rebooted|sync(?:ing)? will be disabled|Invalid user input
    capture: '(?:rebooted to retry|Invalid user input) (?<reason>[^\n]{4,})'
  - all: ['configmap error during reboot, shutting down AKO']
    capture: 'Error is: (?<reason>[^\n]{4,})'
wraps: reason
fallback: true
symptom: true
about: none
explains: [kubernetes/load-balancer-pending]
reach: cluster
subject: AKO
cause: >-
  At startup AKO checks its settings against the Avi controller, and one check failed. It then restarts, or keeps
  running without syncing, so no Service or Ingress gets an address.
usually: Older releases log the reason just before this line, often only as a warning.
steps:
  - notOn: [supervisor]
    text: Read AKO's warnings.
    command: kubectl logs -n {{akoNamespace}} ako-0 --all-containers | grep -E 'WARN|ERROR|FATAL'
    risk: read-only
  - text: Correct the setting, or the object in Avi, that the first of them names.
    runOn: source
    risk: changes
    byHand: the fix depends on which check failed.
    forUnknownError: true
  - use: restart-ako
source: vmware/load-balancer-and-ingress-services-for-kubernetes internal/cache/controller_obj_cache.go, cmd/ako-main/main.go
examples:
  matches:
    - text: WARN Invalid input detected, AKO will be rebooted to retry vrf blue details not found
      expect: { reason: vrf blue }
  ignores:
    - "% Invalid input detected at '^' marker."
