format: 1
id: vsphere/session-expired
title: A client keeps using a vCenter session that has ended
severity: warning
confidence: likely
match:
  - any:
      - The session is not authenticated
      - 'ServerFaultCode: NotAuthenticated'
      - vim.fault.NotAuthenticated
    unless:
      - DEBUG
      - level":"info
      - level":"debug
fallback: true
explains: [$vcenter-wrappers, $failed-tasks]
subject: vSphere
cause: >-
  vCenter no longer knows the session: it timed out while idle, or vCenter restarted. Most clients log in again at once.
  If the message continues, this one does not, or its new login fails.
steps:
  - text: List vCenter's sessions.
    command: govc session.ls
    risk: read-only
    expect: The client's account has one.
  - text: >-
      If it continues, restart the controller that logs it, which pauses its work briefly. If it returns after every
      idle period, upgrade that component.
    runOn: reporting-machine
    risk: disruptive
    byHand: the message does not name the client.
  - use: repeat-vcenter-task
source: vmware/govmomi session/manager.go, pbm/client_test.go; public reports
examples:
  matches:
    - text: 'failed to list volumes: ServerFaultCode: The session is not authenticated.'
  ignores: [The session is authenticated]
