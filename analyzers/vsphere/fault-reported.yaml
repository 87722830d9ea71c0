format: 1
id: vsphere/fault-reported
title: vCenter returned a fault
severity: warning
confidence: likely
match:
  - all:
      - 'ServerFaultCode: '
    unless:
      - DEBUG
      - level":"info
    pattern: 'ServerFaultCode: (?<reason>[^\n"]+)'
  - all: [LocalizedMessage]
    unless:
      - level":"info
    pattern: 'LocalizedMessage"?: ?(?:\(string\) \(len=\d+\) )?\\?"(?<reason>[^\n"\\]{4,})'
wraps: reason
fallback: true
symptom: true
priority: -15
subject: vSphere
cause: vCenter received the request and refused it. Its task list and vpxd.log have the object and the full fault.
steps:
  - use: vcenter-tasks
  - text: Fix what the failed task reports.
    runOn: vsphere-client
    risk: changes
    byHand: the fix depends on what the failed task reports.
    forUnknownError: true
  - use: repeat-vcenter-task
source: >-
  https://github.com/kubernetes-sigs/vsphere-csi-driver/issues/453;
  https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/issues/1030
examples:
  matches:
    - text: 'create failed: ServerFaultCode: The tide is too low'
      expect:
        value: tide is too low
  ignores:
    - 'LocalizedMessage: ""'
