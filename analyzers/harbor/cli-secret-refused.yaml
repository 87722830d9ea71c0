format: 1
id: harbor/cli-secret-refused
title: Harbor refuses the CLI secret of OIDC user {{user}}
severity: warning
confidence: confirmed
match:
  - all: ['failed to verify secret, username']
    any: [failed to refresh token]
    pattern: 'secret, username: (?<user>[^\s,]+)'
    set: { lapsed: 'yes' }
  - all: ['failed to verify secret, username', secret mismatch]
    pattern: 'secret, username: (?<user>[^\s,]+)'
key: [user]
ask: [harbor]
about: none
subject: Harbor user {{user}}
cause: >-
  With OIDC, docker and pull secrets use the CLI secret from the user's Harbor profile. {{#lapsed}}It works only while
  Harbor can refresh that user's token at the provider, and that failed. The token expires when the user has not logged
  in to the portal for a while, and there is none without the scope offline_access.{{/lapsed}}{{^lapsed}}What was sent
  is not that secret: the user's own password does not work, nor a secret from before it was generated again.{{/lapsed}}
steps:
  - text: >-
      Ask the user to log in to the portal and copy the CLI secret from User Profile. Give clusters and pipelines a
      robot account instead.
    runOn: registry
    risk: changes
    byHand: the login needs the user's browser.
  - use: harbor-check-login
source: goharbor/harbor src/server/middleware/security/oidc_cli.go, src/pkg/oidc/secret.go
examples:
  matches:
    - text: >-
        2026-01-05T02:00:07Z [ERROR] [/server/middleware/security/oidc_cli.go:75]: failed to verify secret, username:
        ann, error: failed to refresh token, username: ann, error: oauth2: "invalid_grant" "Token is not active"
      expect: { user: ann }
  ignores:
    - >-
      2026-01-05T02:00:07Z [ERROR] [/server/middleware/security/oidc_cli.go:75]: failed to verify secret, username:
      robot$ci, error: failed to get oidc user info, error: no row found
