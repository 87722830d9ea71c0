format: 1
id: bosh/drain-failed
title: The drain script of {{job|or:a job}} failed{{#instance}} on {{instance}}{{/instance}}
severity: error
confidence: confirmed
match:
  - all: [drain scripts failed]
    capture:
      - 'Failed Jobs: (?<job>[\w-]+)'
      - $guid
      - $instance
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
key: [deployment, guid]
about: none
symptom: true
explains: [$failed-operations]
priority: 20
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  BOSH drains each job before it stops an instance, and the drain script of {{job|or:one job}} failed, so the update
  stopped. On a Kubernetes worker that usually means pods could not be evicted (a disruption budget, a pod stuck
  terminating, a volume that stays attached) or the API server could not be reached. On an etcd or database node the
  script may be refusing in order to protect quorum.
steps:
  - { use: bosh-read-script-log, values: { script: drain } }
  - use: capi-free-budget
    text: If this is a Kubernetes worker and the log names a disruption budget, continue here.
  - route: No budget blocks it
    text: >-
      Remove what blocks the drain. Do not skip it on a control plane or database node: that can lose quorum or data.
    runOn: other-system
    risk: changes
    byHand: only the script's output shows what it waits for.
  - use: bosh-run-again
source: cloudfoundry/bosh-agent agent/script/parallel_script.go
references: [{ title: Drain scripts, url: 'https://bosh.io/docs/drain/' }]
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:14:20 | Updating instance worker: worker/7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47 (0) (canary) (00:01:40)
                            L Error: Action Failed get_task: Task 41be result: 1 of 3 drain scripts failed. Failed Jobs: kubelet. Successful Jobs: bpm.
        Task 731 | 09:16:00 | Error: Action Failed get_task: Task 41be result: 1 of 3 drain scripts failed. Failed Jobs: kubelet. Successful Jobs: bpm.
      expect: { path: log/kubelet/drain.stderr.log }
  ignores:
    - 'Error: 1 of 3 pre-start scripts failed. Failed Jobs: kubelet.'
