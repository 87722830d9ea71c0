format: 1
id: capv/vcenter-login-refused
title: vCenter{{#server}} {{server}}{{/server}} refuses the user name or password
severity: error
confidence: confirmed
match:
  - all: [Cannot complete login due to an incorrect user name or password]
    unless:
      - CPI error
      - RbVmomi
      - VimSdk
      - 'Bosh::'
      - failed to login to vc.
      - failed to provision volume
      - AttachVolume.Attach
      - vsphere/virtualcenter.go
    capture: https://(?<server>[\w.-]+)(?::\d+)?/(?:sdk|pbm|rest/com/vmware|sts/STSService)
  - all: [InvalidLogin, ServerFaultCode]
    unless: [failed to login to vc., failed to provision volume, AttachVolume.Attach, vsphere/virtualcenter.go]
    capture: https://(?<server>[\w.-]+)(?::\d+)?/(?:sdk|pbm|rest/com/vmware|sts/STSService)
reach: cluster
explains: [$vcenter-symptoms]
about: none
ask: [clientNamespace]
platforms: [$on-vsphere]
subject: vCenter{{#server}} {{server}}{{/server}}
cause: >-
  The credentials that the client has for vCenter are wrong: the password was changed or has expired, the account is
  locked, or the user name lacks its domain. The client keeps retrying, which can lock the account again as soon as it
  is unlocked.
steps:
  - text: Check that the account can log in and is not locked or expired.
    runOn: vsphere-client
    risk: read-only
  - notOn: [supervisor, tkg]
    text: Find the Secrets that contain the credentials, by name.
    command: kubectl get secrets -A | grep -iE 'vsphere|capv|cloud-provider'
    runOn: cluster
    risk: read-only
  - onlyOn: [tkg]
    text: Logged in to the management cluster, give TKG the credentials. Its workload clusters get them too.
    command: tanzu management-cluster credentials update --cascading
    runOn: workstation
    risk: changes
  - notOn: [supervisor, tkg]
    text: >-
      Put the right password in each, or in the settings of the platform that writes them, and restart the client.
    runOn: cluster
    risk: changes
    byHand: each client keeps it inside its own configuration.
  - onlyOn: [supervisor]
    use: ask-supervisor-support
  - notOn: [supervisor]
    text: Unlock the account, if it is locked.
    runOn: vsphere-client
    risk: changes
    byHand: that is done where the account is kept.
  - use: capv-check-client
    values: { errorPattern: 'incorrect user name or password|InvalidLogin' }
source: >-
  vCenter's InvalidLogin fault, as wrapped by kubernetes-sigs/cluster-api-provider-vsphere pkg/session/session.go
examples:
  matches:
    - text: >-
        E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to create vCenter session: Post
        \"https://vc.north.example/sdk\": ServerFaultCode: Cannot complete login due to an incorrect user name or
        password."
  ignores:
    - 'ServerFaultCode: The session is not authenticated.'
    - 'failed to login to vc. err: ServerFaultCode: Cannot complete login due to an incorrect user name or password.'
