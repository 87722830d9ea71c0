format: 1
id: kubernetes/probe-failing
title: >-
  The {{#probe}}{{probe|lower}} {{/probe}}probe of {{#pod}}pod {{pod}}{{/pod}}{{^pod}}a pod{{/pod}} fails
severity: warning
confidence: likely
symptom: true
fallback: true
match:
  - any:
      - Readiness probe failed
      - Liveness probe failed
      - Startup probe failed
      - Readiness probe errored
      - Liveness probe errored
    capture:
      - (?<probe>Readiness|Liveness|Startup) probe
      - '(?:iveness|tartup|eadiness) probe (?:failed|errored): (?<detail>[^\n]{1,160})'
  - all: [Probe failed, probeType]
    capture: ['probeType="(?<probe>\w+)', 'output="(?<detail>[^\n]{1,160}?)"?$']
  # Kubelets up to 1.20.
  - all: [' probe for "']
    pattern: >-
      (?<probe>Readiness|Liveness|Startup) probe for "(?<pod>[a-z\d.-]+)_(?<namespace>[a-z\d-]+)\([^"]*" (?:failed
      \(\w+\)|errored): (?<detail>[^\n]{1,160})
about: { kind: Pod, name: pod, namespace: namespace }
key: [namespace, owner]
lookUp:
  field: values.probe.lowerAscii() + 'Probe'
  slow: >-
    only(self.spec.containers.filter(c, values.detail.matches('command.* timed out') &&
    c[?values.field].?exec.hasValue() && c[values.field].?timeoutSeconds.orValue(1) < 10).map(c, c.name))
  podSpec: >-
    '{"containers":[{"name":"' + values.slow + '","' + values.field + '":{"timeoutSeconds":10}}]}'
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  The kubelet's health check of {{#pod}}pod {{pod}}{{/pod}}{{^pod}}a pod{{/pod}} fails{{#detail}}
  ({{detail}}){{/detail}}. A pod that fails its readiness probe gets no traffic; one that fails its liveness or startup
  probe is restarted. A refused connection means that nothing listens on that port of the pod's address, a 404 or 401
  that the path is wrong, a 5xx that the application reports that it is unhealthy, and a timeout that it is overloaded
  or timeoutSeconds is too short.
steps:
  - use: describe-pod
  - text: Read what the application logs at those times.
    command: kubectl logs -n {{namespace}} {{pod}} --all-containers --prefix --tail=100
    risk: read-only
  - route: Its command needs longer
    if: podSpec
    use: patch-pod-template
    text: Give the probe a timeoutSeconds of 10.
  - route: The application is unhealthy
    text: Repair what the application waits for or fails on.
    risk: changes
    byHand: this is a symptom, and the fix depends on its cause.
  - route: The probe is wrong
    use: change-pod-template
    text: Correct its port, path or timing.
  - use: undo-newest-revision
  - use: await-workload
source: kubernetes/kubernetes v1.34.3 (kubelet)
references:
  - {
      title: Configure probes,
      url: 'https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/',
    }
examples:
  matches:
    - text: >-
        Warning  Unhealthy  4s (x61 over 10m)  kubelet  Readiness probe failed: HTTP probe failed with statuscode:
        503
      expect:
        detail: 'statuscode: 503'
    - text: >-
        I0412 08:15:02.114923 912 prober.go:107] "Probe failed" probeType="Readiness" pod="shop/web-0" containerName="web"
        probeResult="failure" output="connection refused"
      expect:
        pod: web-0
    - text: >-
        I0412 08:15:02.114923 912 prober.go:117] Liveness probe for "web-0_shop(7c1e42aa):web" failed (failure): HTTP
        probe failed with statuscode: 500
      expect: { title: liveness probe of pod web-0 }
  ignores:
    - I0412 08:15:02.114923 912 prober.go:116] "Probe succeeded" probeType="Readiness" pod="shop/web-0"
