format: 1
id: kubernetes/quota-exceeded
title: >-
  Resource quota {{quota}} is exceeded{{#resource}} for {{resource}}{{/resource}}{{#namespace}} in namespace
  {{namespace}}{{/namespace}}
severity: error
confidence: confirmed
match:
  - all: ['exceeded quota:']
    pattern: 'exceeded quota: (?<quota>[\w.-]+)'
    capture:
      - 'requested: (?<requested>\S+), used: (?<used>\S+), limited: (?<limited>[^\s"\\]+)'
      - 'requested: (?<resource>[\w./-]+)='
key: [namespace, quota]
ask: [newLimit]
subject: ResourceQuota {{#namespace}}{{namespace}}/{{/namespace}}{{quota}}
cause: >-
  The new object would exceed the namespace's quota, so it is not created.{{#requested}} It requests {{requested}}, with
  {{used}} in use and a limit of {{limited}}.{{/requested}} A rolling update needs room for its extra pods or machines
  too.
steps:
  - text: See what is used of each limit.
    command: kubectl describe resourcequota -n {{namespace}} {{quota}}
    risk: read-only
  - route: Raise the quota
    notOn: [supervisor]
    text: If the namespace's owner agrees, raise the limit of {{resource|or:that resource}}.
    command: >-
      kubectl patch resourcequota -n {{namespace}} {{quota}} --type merge -p '{"spec":{"hard":{
      {{resource|json}}:{{newLimit|json}} } } }'
    risk: changes
    edits: { kind: ResourceQuota, name: quota, namespace: namespace }
  - route: Raise the quota
    onlyOn: [supervisor]
    text: Raise the limits of the vSphere Namespace.
    runOn: vsphere-client
    risk: changes
    byHand: an edit with kubectl is not permanent.
  - route: Use less
    text: Free what is not needed, or request less.
    risk: changes
    byHand: only the namespace's owner knows what is needed.
  - use: await-pod-creation
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
references:
  - { title: Resource quotas, url: 'https://kubernetes.io/docs/concepts/policy/resource-quotas/' }
examples:
  matches:
    - text: >-
        Warning  FailedCreate  1m  replicaset-controller  Error creating: pods "web-6c9d8b7f5-" is forbidden: exceeded
        quota: team, requested: limits.cpu=2, used: limits.cpu=7, limited: limits.cpu=8
      expect:
        limit: limits.cpu=8
  ignores: ['write /data/log: disk quota exceeded']
