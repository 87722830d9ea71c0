format: 1
id: bosh/vsphere-login-refused
title: vCenter rejects the login of the account that BOSH or TKGI uses
severity: error
confidence: confirmed
match:
  - all: [Cannot complete login due to an incorrect user name or password, CPI]
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context] }
  - all: [Cannot complete login due to an incorrect user name or password]
    from: vcap|(?:master|worker)[./][\da-f]{8}|service-instance_|\.std(?:err|out)\.log
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context] }
  - all: [Cannot complete login due to an incorrect user name or password]
    near:
      before: 200
      after: 0
      capture: [$context]
      any: ['| Error: ', vsphere_cpi, Using deployment ', /var/tempest]
    capture: [$guid]
  - all: ['Error 100: Cannot complete login due to an incorrect user name or password']
    near: { before: 200, after: 0, capture: [$context] }
about: none
priority: 10
explains:
  - bosh/job-not-running
  - bosh/process-failing
  - capv/vcenter-login-refused
  - csi/vcenter-login-failed
  - kubernetes/cloud-provider-not-initialising
subject: The vCenter account of BOSH or TKGI
cause: >-
  vCenter refused the user name or password. The password was changed or has expired, or the account is locked. A
  cluster that keeps trying an old password, or one with special characters that its cloud provider config corrupts,
  locks a shared account for the Director as well. Until the login works, no VM or disk can be created, attached or
  deleted.
steps:
  - text: >-
      See whether the account is locked or its password has expired, and find the addresses of the failed logins in
      vCenter's events.
    runOn: vsphere-client
    risk: read-only
  - text: >-
      Stop the failing logins at their source, then unlock the account. If you set a new password, avoid backslashes,
      quotes and a special first character.
    runOn: vsphere-client
    risk: changes
    byHand: it needs an administrator of vCenter's accounts.
  - text: Check the login, with govc set to that account.
    command: govc about
    runOn: govc-cli
    risk: read-only
  - text: >-
      Enter the credentials in the Director tile's vCenter Config and, for TKGI, under Kubernetes Cloud Provider.
      Without Ops Manager, put them in the CPI's settings and run create-env.
    runOn: opsman
    risk: changes
    byHand: a password does not belong on a command line.
  - use: opsman-apply-director
  - use: tkgi-apply-tile
    text: Skip this if you have no TKGI. Existing clusters get the credentials only when they are upgraded.
  - use: bosh-run-again
source: >-
  https://github.com/cloudfoundry-incubator/kubo-release/issues/102; the first CLI's and older Directors'
  wordings are from memory
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'Cannot complete login due to an incorrect user name or password.' in 'has_vm' CPI method
      expect:
        command: -d ledger tasks
    - text: 'Error 100: Cannot complete login due to an incorrect user name or password.'
  ignores:
    - 'stembuild: Cannot complete login due to an incorrect user name or password.'
