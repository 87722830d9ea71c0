format: 1
id: harbor/secret-key-changed
title: Harbor cannot decrypt the secrets in its database
severity: error
match:
  - any: [decrypt password failed, failed to decrypt secret from DB]
    capture: ['decrypt password failed, key: (?<setting>\w+)']
about: none
subject: Harbor
cause: >-
  Harbor encrypts stored secrets, such as the LDAP password, the OIDC client secret and the logins of other registries,
  with its secret key. It cannot read {{setting|or:one of them}} with the key that it has now, such as after a restore
  or a new install that kept the database but not the key. Logins and replication that need them fail.
steps:
  - text: >-
      Put the old key back: secret/keys/secretkey under the data volume, or secretKey in the values. If it is
      lost, type each of those secrets into the portal again.
    runOn: source
    risk: changes
    byHand: only your backup has the old key.
  - use: harbor-apply-settings
  - text: Check that the log of the core no longer has the message, and test a login.
    runOn: registry
    risk: read-only
source: goharbor/harbor src/pkg/config/db/db.go, src/pkg/oidc/secret.go, make/photon/prepare/utils/cert.py
examples:
  matches:
    - text: >-
        2026-01-05T02:00:07Z [ERROR] [/pkg/config/db/db.go:55]: decrypt password failed, key: ldap_search_password,
        error illegal base64 data, skipping corrupted value
      expect: { setting: ldap_search_password }
  ignores: [failed to decrypt secret shop/db]
