format: 1
id: pinniped/claim-unusable
title: The OIDC provider's token lacks a usable {{claim|or:user name}} claim for Pinniped
severity: error
confidence: confirmed
match:
  - any: [required claim in upstream ID token, no username claim in upstream ID token]
    capture: ['claimName\\*"?[=:] ?\\*"(?<claim>[^"\\]+)']
  - any: [email_verified claim in upstream ID token has, upstream email_verified claim]
    set: { claim: email, unverified: 'yes' }
ask: [newClaim]
about: none
subject: Pinniped Supervisor
cause: >-
  The user logged in at the provider, but Pinniped refuses the result. {{#unverified}}spec.claims.username is email, and
  the provider does not mark this user's address as verified.{{/unverified}}{{^unverified}}A claim that it needs,
  usually the one in spec.claims.username, is absent, empty or not text. Providers send most claims only for a scope
  such as email or profile, which must be in spec.authorizationConfig.additionalScopes.{{/unverified}}
steps:
  - text: Read the claims and scopes as they are set.
    command: >-
      kubectl get -n {{namespace}} oidcidentityprovider {{oidc}} -o jsonpath='{.spec.claims}{"\n"}{.spec.authorizationConfig}{"\n"}'
    risk: read-only
  - route: Fix the provider
    text: Make the provider send the claim for this client, and mark the user's address as verified.
    runOn: other-system
    risk: changes
    byHand: each provider has its own console.
  - route: Use another claim
    notOn: [tkg, vks, supervisor]
    text: Name a claim that the provider sends. Changed user names no longer match their RoleBindings.
    command: >-
      kubectl patch -n {{namespace}} oidcidentityprovider {{oidc}} --type merge -p '{"spec":{"claims":{"username":{{newClaim|json}}
      } } }'
    risk: changes
    edits: { kind: OIDCIdentityProvider, name: oidc, namespace: namespace }
  - use: pinniped-change-at-platform
    route: Use another claim
  - use: pinniped-check-login
source: >-
  vmware-tanzu/pinniped internal/federationdomain/resolvedprovider/resolvedoidc/resolved_oidc_provider.go. Unverified:
  "no username claim in upstream ID token"
examples:
  matches:
    - text: >-
        {"level":"info","timestamp":"2025-02-03T10:00:00.000000Z","message":"required claim in upstream ID token
        missing","warning":true,"upstreamName":"sso","claimName":"upn"}
      expect: { claim: upn }
    - text: 'Unprocessable Entity: email_verified claim in upstream ID token has false value'
  ignores: [no groups claim in upstream ID token]
