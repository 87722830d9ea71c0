format: 1
id: kubernetes/cron-job-missed-starts
title: >-
  {{#CronJob.name}}CronJob {{CronJob.name}}{{/CronJob.name}}{{^CronJob.name}}A CronJob{{/CronJob.name}} misses its start
  times
severity: warning
confidence: confirmed
match:
  - any: [too many missed start time, Missed scheduled time to start a job]
key: [namespace, CronJob.name]
lookUp:
  deadline: >-
    int(self.?spec.?startingDeadlineSeconds.orValue(0)) > 300 ? int(self.spec.startingDeadlineSeconds) * 2 : 600
  activeJob: only(self.status.active.map(j, j.name))
subject: CronJob {{CronJob.name|or:of unknown name}}
cause: >-
  Scheduled runs were not started in time: the CronJob was suspended, an earlier run was still active under
  concurrencyPolicy Forbid, the controller was down or a clock jumped. After 100 misses with no startingDeadlineSeconds,
  versions before 1.21 stop scheduling it completely.
steps:
  - text: See its last run, its deadline and any run that is still active.
    command: kubectl describe cronjob -n {{namespace}} {{CronJob.name}}
    risk: read-only
  - route: No run is active
    text: >-
      Let a run start up to {{deadline}} seconds late, and forget those that were missed before that. A missed run may
      then start at once.
    command: >-
      kubectl patch cronjob -n {{namespace}} {{CronJob.name}} -p '{"spec":{"startingDeadlineSeconds":{{deadline}}}}'
    risk: changes
    edits: { kind: CronJob, name: CronJob.name, namespace: namespace }
  - route: An earlier run hangs
    text: Delete the Job that hangs, which interrupts its work.
    command: kubectl delete job -n {{namespace}} {{activeJob}}
    risk: disruptive
  - text: After its next scheduled time, describe it again.
    risk: read-only
    expect: Last Schedule Time is recent.
source: kubernetes/kubernetes v1.34.3 (kube-controller-manager)
examples:
  matches:
    - text: >-
        Warning  FailedNeedsStart  9s  cronjob-controller  Cannot determine if job needs to be started: too many missed
        start times (> 100)
  ignores: ['Normal  SawCompletedJob  9s  cronjob-controller  Saw completed job: sync-29001']
