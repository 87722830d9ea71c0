format: 1
id: kubernetes/job-failed
title: '{{#Job.name}}Job {{Job.name}}{{/Job.name}}{{^Job.name}}A Job{{/Job.name}} has failed: {{fault}}'
severity: warning
confidence: likely
symptom: true
match:
  - any: [Job has reached the specified backoff limit, BackoffLimitExceeded]
    set:
      fault: its pods failed more often than backoffLimit allows
  - all: [Job was active longer than specified deadline]
    set:
      fault: it ran longer than activeDeadlineSeconds
key: [namespace, owner, fault]
lookUp:
  copy: capture(values['Job.name'], '^(?<start>.{0,56}[a-z0-9])') + '-retry'
subject: Job {{Job.name|or:of unknown name}}
cause: >-
  The Job controller stopped because {{fault}}, and will not try again. Why the work failed or hung is in its pods'
  logs. With restartPolicy OnFailure, or after a deadline, those pods are already deleted.
steps:
  - text: Read the logs of the pods that remain.
    command: kubectl logs -n {{namespace}} -l job-name={{Job.name}} --all-containers --prefix --tail=60
    risk: read-only
  - route: The cause was outside the Job, and is fixed
    text: When you are sure that its work is safe to repeat, run a copy of the Job.
    command: >-
      kubectl get job -n {{namespace}} {{Job.name}} -o json | jq --arg name {{copy}} '{ apiVersion, kind, metadata: {
      name: $name }, spec } | del(.spec.selector, .spec.manualSelector, .spec.template.metadata.labels["controller-uid",
      "job-name", "batch.kubernetes.io/controller-uid", "batch.kubernetes.io/job-name"])' | kubectl create -n
      {{namespace}} -f -
    risk: changes
  - route: The cause was outside the Job, and is fixed
    text: Check that it completes.
    command: kubectl wait -n {{namespace}} --for=condition=Complete job/{{copy}} --timeout=30m
    risk: read-only
  - route: The Job itself is wrong
    text: Correct what the logs show, or raise the limit, and create the Job again.
    runOn: source
    risk: changes
    byHand: a Job's template cannot be changed once it exists.
source: kubernetes/kubernetes v1.34.3 (kube-controller-manager)
examples:
  matches:
    - text: Warning  BackoffLimitExceeded  9s  job-controller  Job has reached the specified backoff limit
    - text: Warning  DeadlineExceeded  9s  job-controller  Job was active longer than specified deadline
      expect:
        fault: activeDeadlineSeconds
  ignores: [Normal  Completed  9s  job-controller  Job completed]
