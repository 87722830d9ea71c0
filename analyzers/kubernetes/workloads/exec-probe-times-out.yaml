format: 1
id: kubernetes/exec-probe-times-out
title: An exec probe{{#program}} ({{program}}){{/program}} does not finish within its timeout{{#timeout}} of {{timeout}}{{/timeout}}
severity: warning
symptom: true
match:
  - all: [ExecSync, runtime service failed]
    any: [DeadlineExceeded, deadline exceeded]
    capture:
      - timeout (?<timeout>\w+) exceeded
      - cmd="?\["?(?<program>[^\]\n]{1,80}?)"?\]
atLeast:
  count: 3
about: none
lookUp:
  found: >-
    only((resources('Deployment') + resources('StatefulSet') + resources('DaemonSet')).filter(w,
    w.?spec.?template.?spec.?containers.orValue([]).exists(c, ['readinessProbe', 'livenessProbe',
    'startupProbe'].exists(p, c[?p].?exec.?command.orValue([]).join('","') == values.program))).map(w, w.kind + '/' +
    w.metadata.namespace + '/' + w.metadata.name))
  probedKind: values.found.split('/')[0]
  probedNamespace: values.found.split('/')[1]
  probed: values.found.split('/')[2]
  rollout: values.probedKind.lowerAscii() + '/' + values.probed
  podSpec: >-
    '{"containers":[' + lookup(values.probedKind, values.probedNamespace,
    values.probed).spec.template.spec.containers.map(c, '{"name":"' + c.name + '"' + ['readinessProbe', 'livenessProbe',
    'startupProbe'].filter(p, c[?p].?exec.?command.orValue([]).join('","') == values.program).map(p, ',"' + p +
    '":{"timeoutSeconds":' + string(int(c[p].?timeoutSeconds.orValue(1)) + 9) + '}').join('') + '}').join(',') + ']}'
subject: An exec probe{{#origin.node}} on {{origin.node}}{{/origin.node}}
cause: >-
  The kubelet runs a command in a container to check its health, and the command takes longer than timeoutSeconds, which
  is 1 by default. Each timeout counts as a failure, so the pod loses its traffic or is restarted. The command is slow
  to start, the container is low on CPU, or what it checks hangs.
steps:
  - text: Find the pods whose probes fail.
    command: kubectl get events -A --field-selector reason=Unhealthy
    risk: read-only
  - use: patch-pod-template
    with:
      {
        namespace: probedNamespace,
        workload.namespace: probedNamespace,
        workload.kind: probedKind,
        workload.name: probed,
      }
    text: Give the probe a timeoutSeconds of 10 or more, unless its command can be made faster.
  - use: await-workload
    with: { namespace: probedNamespace, workload.rollout: rollout }
source: kubernetes/kubernetes staging/src/k8s.io/cri-client/pkg/remote_runtime.go
references:
  - title: Configure probes
    url: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
examples:
  matches:
    - text: |
        E0302 07:10:00.000100 812 remote_runtime.go:496] "ExecSync cmd from runtime service failed" err="rpc error: code = DeadlineExceeded desc = timeout 2s exceeded" cmd=["/bin/ping-db"]
        E0302 07:10:10.000100 812 remote_runtime.go:496] "ExecSync cmd from runtime service failed" err="rpc error: code = DeadlineExceeded desc = timeout 2s exceeded" cmd=["/bin/ping-db"]
        E0302 07:10:20.000100 812 remote_runtime.go:496] "ExecSync cmd from runtime service failed" err="rpc error: code = DeadlineExceeded desc = timeout 2s exceeded" cmd=["/bin/ping-db"]
      expect:
        title: (/bin/ping-db) does not finish within its timeout of 2s
  ignores:
    - >-
      E0302 07:10:00.000100 812 remote_runtime.go:496] "ExecSync cmd from runtime service failed" err="rpc error: code =
      NotFound desc = container not found"
