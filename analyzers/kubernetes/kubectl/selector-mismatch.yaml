format: 1
id: kubernetes/selector-mismatch
title: The selector of a workload does not match the labels of its pod template
severity: error
confidence: confirmed
match:
  - all: does not match template `labels`
explains: [kubernetes/immutable-field-changed]
about: none
subject: The workload
cause: >-
  Every label in spec.selector must also be in spec.template.metadata.labels, and here one is missing or differs. The
  selector of an existing workload cannot be changed, so the template labels must match it.
steps:
  - text: In the manifest, give spec.template.metadata.labels every label of spec.selector.
    runOn: source
    risk: changes
    byHand: only you know what was meant.
  - use: check-manifest
source: kube-apiserver 1.17 and 1.34
references:
  - title: Deployments
    url: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
examples:
  matches:
    - text: >-
        The Deployment "web" is invalid: spec.template.metadata.labels: Invalid value: map[string]string{"app":"api"}:
        `selector` does not match template `labels`
  ignores: [deployment.apps/web configured]
