format: 1
id: kubernetes/smb-login-refused
title: The SMB server refuses the credentials for a share
severity: error
confidence: likely
match:
  - all: mount error(13)
explains: [kubernetes/volume-mount-failing, kubernetes/container-crash-looping, kubernetes/pod-not-ready]
defaults:
  namespace: [Pod.namespace]
  node: [object.node, origin.node]
subject: An SMB share
cause: >-
  Mounting the CIFS share fails with permission denied. The user name, password or domain in the Secret is wrong (or
  ends in a line break), the account is locked or has no access to the share, or the server does not allow this node.
steps:
  - use: kernel-log
    values: { words: cifs }
    expect: STATUS_LOGON_FAILURE is a wrong login; STATUS_ACCESS_DENIED is a missing permission.
  - route: The password is wrong
    use: set-secret-key
    values: { secretKey: password }
    text: Write the password to a private file, with no line break at its end. The volume names the Secret.
  - route: Another cause
    text: Correct the user name in the Secret, or the permissions of the share.
    risk: changes
    byHand: only the share's owner knows the right login.
  - use: await-pod-started
source: cifs-utils mount.cifs, as quoted in public reports
examples:
  matches:
    - text: 'Output: mount error(13): Permission denied'
  ignores: ['mount error(115): Operation now in progress']
