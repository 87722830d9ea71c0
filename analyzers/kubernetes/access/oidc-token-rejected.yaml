format: 1
id: kubernetes/oidc-token-rejected
title: 'The API server rejects an OIDC token: {{reason}}'
severity: error
confidence: likely
priority: -10
match:
  - all:
      - invalid bearer token
    any:
      - 'oidc: verify token'
      - 'oidc: email not verified'
      - 'oidc: parse username claims'
      - 'oidc: required claim'
    pattern: "oidc: (?:verify token: (?:oidc: )?)?(?<reason>[^\\n\\]]{1,160})"
about: none
explains:
  - kubernetes/client-unauthorized
subject: OIDC login
cause: "The ID token from the identity provider fails the API server's checks: {{reason}}. An expired token needs only
  a new login. Otherwise the token's audience, claims or signing key differ from what the API server is set to
  expect."
steps:
  - use: oidc-settings
  - text: >-
      Unless the token has just expired, make the provider's client ID and claims match those settings.
    runOn: other-system
    risk: changes
    byHand: they are set in the identity provider.
  - text: Log in again, and check that the server accepts it.
    command: kubectl get --raw /api
    runOn: workstation
    risk: read-only
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
references:
  - { title: OpenID Connect tokens, url: 'https://kubernetes.io/docs/reference/access-authn-authz/authentication/' }
examples:
  matches:
    - text: '"Unable to authenticate the request" err="[invalid bearer token, oidc: email not verified]"'
      expect:
        reason: email not verified
  ignores:
    - '"Unable to authenticate the request" err="[invalid bearer token, oidc: authenticator not initialized]"'
