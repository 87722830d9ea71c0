format: 1
id: kubernetes/autoscaler-lacks-metrics
title: A HorizontalPodAutoscaler gets no metrics, and cannot scale
severity: warning
confidence: likely
symptom: true
fallback: true
match:
  - any:
      - FailedGetResourceMetric
      - FailedGetExternalMetric
      - FailedGetPodsMetric
      - FailedGetObjectMetric
      - FailedComputeMetricsReplicas
      - no metrics returned from resource metrics API
wraps: true
key: [namespace]
subject: HorizontalPodAutoscaler {{HorizontalPodAutoscaler.name|or:of unknown name}}
cause: >-
  The autoscaler cannot read the metric that it scales on, and does not change the replica count. That is normal for a
  minute after pods start.
usually: >-
  If it continues, the pods are not ready, or metrics-server (for CPU and memory) or the adapter (for custom and
  external metrics) has no data for them.
steps:
  - text: Read which metric fails.
    command: kubectl describe hpa -n {{namespace}} {{HorizontalPodAutoscaler.name}}
    risk: read-only
  - text: See whether its API is served.
    command: kubectl get apiservices | grep -F metrics.k8s.io
    risk: read-only
  - text: Repair the pods, or the server behind that API.
    risk: changes
    byHand: this is a symptom, and the fix depends on its cause.
    forUnknownError: true
  - use: await-autoscaler
source: kubernetes/kubernetes v1.34.3 (kube-controller-manager)
examples:
  matches:
    - text: >-
        Warning  FailedGetResourceMetric  9s (x40 over 10m)  horizontal-pod-autoscaler  unable to get metrics for
        resource cpu: no metrics returned from resource metrics API
  ignores:
    - Warning  FailedGetResourceMetric  9s  horizontal-pod-autoscaler  missing request for cpu
