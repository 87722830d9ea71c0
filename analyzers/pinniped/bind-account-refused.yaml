format: 1
id: pinniped/bind-account-refused
title: The directory refuses Pinniped's own bind account{{#account}} {{account}}{{/account}}
severity: error
confidence: confirmed
match:
  - all: [error binding as, LDAP Result Code 49]
    capture:
      - error binding as \\*"(?<account>[^"\\]+)
      - AcceptSecurityContext error, data (?<code>[0-9a-f]{3})
ask: [passwordFile]
subject: Pinniped Supervisor
cause: >-
  Pinniped binds with a service account before it searches for a user, and that bind is refused. So every login
  through this directory fails, whatever the user's own password is.{{#code}} Active Directory gives the reason
  {{code}}: 52e is a wrong name or password, 532 an expired password, 533 a disabled account, 701 an expired account,
  773 a password that must be changed, and 775 a locked account.{{/code}}
steps:
  - text: >-
      Make sure that the account is enabled and unlocked, and get its current password. Pinniped's retries with an old
      password can lock it again.
    runOn: other-system
    risk: changes
    byHand: only the directory's administrator can.
  - use: set-secret-key
    notOn: [tkg, vks, supervisor]
    text: Write the password to a private file, with no line break.
    values: { secretKey: password }
    with:
      secret: bindSecret
      secretNamespace: namespace
      secretFile: passwordFile
  - use: pinniped-change-at-platform
  - use: pinniped-await-provider
    with: { kind: ldapKind, name: ldap }
source: >-
  vmware-tanzu/pinniped internal/upstreamldap/upstreamldap.go, internal/controller/supervisorconfig/upstreamwatchers/upstream_watchers.go
examples:
  matches:
    - text: >-
        LDAPConnectionError: could not successfully connect to "dc1.example.com:636" and bind as user "cn=svc,dc=example":
        error binding as "cn=svc,dc=example": LDAP Result Code 49 "Invalid Credentials": 80090308: LdapErr: DSID-0C090447,
        comment: AcceptSecurityContext error, data 775, v3839
      expect: { account: 'cn=svc,dc=example', code: '775' }
  ignores:
    - >-
      error binding for user "ann" using provided password against DN "cn=ann,dc=example": LDAP Result Code 49
      "Invalid Credentials"
