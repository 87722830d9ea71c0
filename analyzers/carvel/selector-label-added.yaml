format: 1
id: carvel/selector-label-added
title: kapp's app label changes a workload's selector, which is immutable
severity: error
confidence: likely
match:
  - all: [field is immutable]
    near:
      before: 2
      after: 0
      pattern: LabelSelector\{[^}]*kapp\.k14s\.io/
explains: [carvel/field-immutable, carvel/reconcile-failing, carvel/tool-failed, kubernetes/immutable-field-changed]
subject: The Carvel application or package
cause: >-
  kapp adds its label kapp.k14s.io/app to a workload's selector, and a selector is immutable. The update is refused
  when the workload was created without kapp or by another app, or when the manifest itself changes the selector.
steps:
  - route: kapp did not create the workload
    text: >-
      In the manifest, give the workload the annotation kapp.k14s.io/disable-default-label-scoping-rules with an empty
      value, and keep the selector exactly as it is in the cluster.
    runOn: same-place
    risk: changes
    byHand: the bundle does not contain the source files.
  - route: The manifest changes the selector
    text: Put the selector back as it is in the cluster, or deploy the workload under a new name.
    runOn: same-place
    risk: changes
    byHand: the bundle does not contain the source files.
  - use: kapp-deploy-again
source: carvel-dev/kapp pkg/kapp/config/default.go; https://github.com/carvel-dev/kapp/issues/138
references: [{ title: Questions about kapp, url: 'https://carvel.dev/kapp/docs/latest/faq/' }]
examples:
  matches:
    - text: >-
        kapp: Error: Deployment.apps "web" is invalid: spec.selector: Invalid value:
        v1.LabelSelector{MatchLabels:map[string]string{"app":"web", "kapp.k14s.io/app":"1700000000"}}: field is immutable
  ignores:
    - 'spec.selector: Invalid value: v1.LabelSelector{MatchLabels:map[string]string{"app":"web"}}: field is immutable'
