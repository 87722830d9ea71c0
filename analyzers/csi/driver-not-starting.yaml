format: 1
id: csi/driver-not-starting
title: The vSphere CSI driver does not start
severity: error
confidence: likely
match:
  - any: [failed to run the driver, failed to init controller]
    pattern: 'failed to (?:run the driver|init controller)\. Err(?:or)?: \+?\S'
wraps: true
fallback: true
priority: -5
explains: [$vcenter-wrappers]
subject: The vSphere CSI driver
cause: >-
  The driver stops while it reads its configuration and connects to vCenter. Until it runs, no volume is created or
  attached.
steps:
  - use: vsphere-csi-log
  - text: >-
      Fix the first error in that log. It usually concerns vsphere-config-secret or the connection to vCenter.
    risk: changes
    byHand: the fix depends on what the error says.
    forUnknownError: true
  - use: await-vsphere-csi
source: kubernetes-sigs/vsphere-csi-driver pkg/csi/service/driver.go
examples:
  matches:
    - text: 'failed to init controller. Error: the tide is out'
      expect:
        value: tide is out
  ignores: [Controller initialized]
