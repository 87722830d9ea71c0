format: 1
id: carvel/field-immutable
title: kapp cannot update a resource, because a field that changed is immutable
severity: error
confidence: confirmed
match:
  - any:
      - field is immutable
      - updates to statefulset spec for fields other than
      - spec is immutable after creation
    near:
      before: 6
      after: 0
      any: ['kapp: Error']
      # Only kinds that hold no data.
      capture: '(?s).*update (?<kind>job|deployment|daemonset)/(?<name>[\w.-]+) \([\w./]+\) namespace: (?<objectNamespace>[a-z0-9-]+)'
explains: [$tool-symptoms, kubernetes/immutable-field-changed]
subject: The Carvel application or package
cause: >-
  The new version changes a field that Kubernetes does not allow to change, such as a selector, a Job's template or a
  Service's cluster IP. kapp adds its own label to selectors, so taking over a workload that it did not create has the
  same effect.
steps:
  - route: Keep the old value
    text: Keep the old value, with a rebase rule if the cluster sets it.
    runOn: same-place
    risk: changes
    byHand: the bundle does not contain the source files.
  - { use: save-object, route: 'Recreate it', if: name }
  - route: Recreate it
    if: name
    text: >-
      Delete it, so that the next deploy recreates it. Its pods are down until then, and a Job runs again.
    command: kubectl delete {{kind}} {{name}} -n {{objectNamespace}}
    risk: disruptive
  - route: Recreate it
    unless: name
    text: >-
      Only if the field must change: save the resource, then annotate it with kapp.k14s.io/update-strategy:
      fallback-on-replace. The next deploy deletes and recreates it, so never do this for one that contains data.
    runOn: same-place
    risk: destructive
    byHand: the bundle does not contain the source files.
  - use: kapp-deploy-again
source: 'kube-apiserver 1.34. Unverified: "spec is immutable after creation"'
references: [{ title: Questions about kapp, url: 'https://carvel.dev/kapp/docs/latest/faq/' }]
examples:
  matches:
    - text: >-
        kapp: Error: Applying update job/migrate (batch/v1) namespace: shop: Job.batch "migrate" is invalid:
        spec.template: Invalid value: "x": field is immutable
  ignores: [field is immutable]
