format: 1
id: kubernetes/oidc-issuer-unusable
title: The API server cannot use its OIDC issuer
severity: error
confidence: likely
match:
  - all:
      - 'oidc authenticator: initializing plugin'
    capture:
      - "(?m)initializing plugin: (?:[^\\n]*?: )??(?<reason>[^\\n]{1,}[^\\n:])$"
  - all:
      - 'oidc: authenticator not initialized'
wraps: reason
about: none
explains:
  - kubernetes/client-unauthorized
subject: OIDC issuer
cause: >-
  The API server has not been able to load the issuer's discovery document, so every OIDC login is Unauthorized. The
  issuer must be reachable from the control plane nodes, have a certificate that the API server trusts, and identify
  itself with exactly the configured URL.
steps:
  - use: oidc-settings
  - text: Fetch the discovery document with the CA that the API server has.
    command: curl -fsS -m 10 --cacert {{caFile}} {{issuerUrl}}/.well-known/openid-configuration
    runOn: workstation
    risk: read-only
    expect: JSON whose issuer equals the configured URL.
  - text: >-
      Fix the issuer or its DNS name, or correct the URL or CA in the API server's settings, which restarts it.
    runOn: platform
    risk: disruptive
    byHand: the fault may be on either side.
  - text: Log in again, and check that the server accepts it.
    command: kubectl get --raw /api
    runOn: workstation
    risk: read-only
ask:
  - caFile
  - issuerUrl
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
references:
  - { title: OpenID Connect tokens, url: 'https://kubernetes.io/docs/reference/access-authn-authz/authentication/' }
examples:
  matches:
    - text: 'oidc authenticator: initializing plugin: Get "https://login.example.net/.well-known/openid-configuration":
        x509: certificate signed by unknown authority'
      expect:
        reason: unknown authority
  ignores:
    - '"Unable to authenticate the request" err="[invalid bearer token, oidc: email not verified]"'
