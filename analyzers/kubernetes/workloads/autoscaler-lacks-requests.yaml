format: 1
id: kubernetes/autoscaler-lacks-requests
title: A HorizontalPodAutoscaler cannot scale, because its pods set no {{resource}} request
severity: error
confidence: confirmed
match:
  - all: [missing request for]
    pattern: missing request for (?<resource>cpu|memory)
    capture: ['in container (?<container>[a-z\d-]+)']
key: [namespace, resource]
explains: [kubernetes/autoscaler-lacks-metrics]
lookUp:
  scaledKind: self.spec.scaleTargetRef.kind
  scaled: self.spec.scaleTargetRef.name
ask: [request]
subject: HorizontalPodAutoscaler {{HorizontalPodAutoscaler.name|or:of unknown name}}
cause: >-
  A utilisation target is a share of the request, so every container of every selected pod, sidecars included, needs
  resources.requests.{{resource}}. It is missing{{#container}} in container {{container}}{{/container}}, so the target
  shows unknown and the replica count does not change.
steps:
  - text: See which workload it scales.
    command: kubectl describe hpa -n {{namespace}} {{HorizontalPodAutoscaler.name}}
    risk: read-only
  - use: set-container-resources
    with: { workload.kind: scaledKind, workload.name: scaled, workload.namespace: namespace, amount: request }
    values: { side: requests }
    text: Give each container that lacks one a {{resource}} request of about what it normally uses.
  - use: await-autoscaler
source: kubernetes/kubernetes v1.34.3 (kube-controller-manager)
examples:
  matches:
    - text: >-
        Warning  FailedGetResourceMetric  9s  horizontal-pod-autoscaler  failed to get cpu utilization: missing
        request for cpu in container proxy of Pod web-0
      expect:
        container: container proxy
  ignores:
    - >-
      Normal  SuccessfulRescale  9s  horizontal-pod-autoscaler  New size: 3; reason: cpu resource utilization above
      target
