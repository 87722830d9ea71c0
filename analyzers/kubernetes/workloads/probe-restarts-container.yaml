format: 1
id: kubernetes/probe-restarts-container
title: >-
  {{#container}}Container {{container}}{{/container}}{{^container}}A container{{/container}} of {{#pod}}pod {{pod}}{{/pod}}{{^pod}}a
  pod{{/pod}} is restarted because it fails its {{probe}} probe
severity: error
confidence: likely
priority: 6
symptom: true
match:
  - all: ['probe, will be restarted']
    pattern: failed (?<probe>liveness|startup) probe
    capture: ['(?:[Cc]ontainer |containerName=")(?<container>[a-z\d-]+)(?: failed|")']
    near:
      before: 4
      after: 4
      capture: ['(?:Liveness|Startup) probe failed: (?<detail>[^\n]{1,160})']
  - all: [Container failed liveness probe]
    set:
      probe: liveness
key: [namespace, owner]
explains: [kubernetes/container-crash-looping, kubernetes/probe-failing]
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  The kubelet kills the container when its {{probe}} probe has failed too often{{#detail}} ({{detail}}){{/detail}}.
  If that happens soon after every start, the application needs longer to start than the probe allows, or the probe's
  port or path is wrong. If it happens under load, the timeout is too short or the application hangs.
steps:
  - use: describe-pod
  - text: See how far the killed run got.
    command: kubectl logs -n {{namespace}} {{pod}} -c {{container}} --previous --tail=60
    risk: read-only
  - route: The probe is wrong
    use: change-pod-template
    text: Correct the port or path, or give a slow application a startupProbe with a high failureThreshold.
  - route: The application is unhealthy
    text: Repair what the application waits for or fails on.
    risk: changes
    byHand: this is a symptom, and the fix depends on its cause.
  - use: undo-newest-revision
  - use: check-workload-steady
source: 'kubernetes/kubernetes v1.34.3 (kubelet). Unverified: "Container failed liveness probe".'
references:
  - {
      title: Configure probes,
      url: 'https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/',
    }
examples:
  matches:
    - text: |
        Warning  Unhealthy  9s (x9 over 4m)  kubelet  Liveness probe failed: HTTP probe failed with statuscode: 404
        Normal  Killing  9s (x3 over 4m)  kubelet  Container web failed liveness probe, will be restarted
      expect:
        container: -c web
  ignores: ['Normal  Killing  9s  kubelet  Container web definition changed, will be restarted']
