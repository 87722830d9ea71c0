format: 1
id: csi/vcenter-login-failed
title: vCenter rejects the login of the vSphere CSI driver
severity: error
confidence: confirmed
match:
  - all: [failed to login to vc]
    unless: ['x509:', dial tcp, thumbprint, connection reset, 503 Service]
    pattern: (?i)login to vc\b
  - all: [incorrect user name or password]
    any:
      - $driver-words
      - failed to create govmomi client with err
  - all: [incorrect user name or password]
    from: vsphere-csi|vsphere-syncer
priority: 5
explains: [$volume-symptoms]
reach: cluster
subject: The vSphere CSI driver's vCenter account
cause: >-
  The vSphere CSI driver cannot log in to vCenter, so no volume is created, attached or detached. vCenter gives the same
  answer for a wrong password, an expired one and a locked account, and the retries of a driver with an old password are
  enough to lock the account. An unescaped quote or backslash in the password has the same effect.
steps:
  - use: vsphere-csi-log
  - text: Check whether the account is locked or its password has expired, and which other clusters use it.
    runOn: vsphere-client
    risk: read-only
  - use: change-vsphere-csi-config
    text: Give the driver the right password.
  - text: Unlock the account once everything that uses it has the right password.
    runOn: vsphere-client
    risk: changes
    byHand: it is a choice of vSphere's administrator.
  - use: restart-vsphere-csi
  - use: await-vsphere-csi
source: kubernetes-sigs/vsphere-csi-driver pkg/common/cns-lib/vsphere/virtualcenter.go
examples:
  matches:
    - text: >-
        {"level":"error","time":"2025-03-04T09:12:01.100Z","caller":"vsphere/virtualcenter.go:171","msg":"failed to
        login to vc. err: ServerFaultCode: Cannot complete login due to an incorrect user name or password."}
    - text: >-
        Warning  ProvisioningFailed  20s (x8 over 9m)  persistentvolumeclaim/ledger  failed to provision volume with
        StorageClass "fast": rpc error: code = Internal desc = ServerFaultCode: Cannot complete login due to an
        incorrect user name or password.
  ignores:
    - 'E0304 09:12:01.100200       1 connection.go:65] Failed to create govmomi client. err: ServerFaultCode: Cannot
      complete login due to an incorrect user name or password.'
    - '{"level":"error","time":"2025-03-04T09:12:01.100Z","caller":"vsphere/virtualcenter.go:171","msg":"failed to
      login to vc. err: Post \"https://vc.example.net/sdk\": dial tcp 192.0.2.9:443: i/o timeout"}'
