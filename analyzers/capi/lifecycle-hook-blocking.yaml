format: 1
id: capi/lifecycle-hook-blocking
title: A lifecycle hook blocks {{cluster|or:the cluster}}
severity: error
match:
  - all: [is blocking]
    pattern: hook "?(?<hook>(?:Before|After)\w+)"? is blocking
  - any: [LifecycleHookBlocking, Following hooks are blocking]
  - all: [is blocked by]
    pattern: is blocked by "?(?<hook>(?:Before|After)\w+)"? hook
atLeast: { lasting: 15m }
key: [cluster]
symptom: true
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  A runtime extension keeps answering the hook{{#hook}} {{hook}}{{/hook}} with "retry later", so the creation, upgrade
  or deletion does not continue. It waits for its own condition, often an add-on that has not reconciled, and says what
  in its message.
steps:
  - use: capi-cluster-conditions
  - use: capi-list-extensions
  - use: capi-extension-log
  - text: Fix what it waits for. The operation then continues automatically.
    risk: changes
    byHand: each extension waits for its own condition.
  - use: capi-await-topology
source: kubernetes-sigs/cluster-api exp/topology/scope/hookresponsetracker.go (v1.10.0)
examples:
  matches:
    - text: 'hook "BeforeClusterUpgrade" is blocking: add-ons are not ready'
      expect: { hook: BeforeClusterUpgrade }
  ignores:
    - the firewall is blocking port 22
