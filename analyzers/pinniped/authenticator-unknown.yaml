format: 1
id: pinniped/authenticator-unknown
title: The Pinniped Concierge has not loaded the authenticator{{#asked}} {{asked}}{{/asked}} that a login names
severity: error
confidence: confirmed
match:
  - all: [no such authenticator]
    capture: &asked 'authenticator(?:/name)?="/?(?<asked>[\w.-]+)'
  - all: [authenticator does not exist, apiGroup]
    capture: *asked
about: none
explains: [pinniped/token-refused]
reach: cluster
subject: Pinniped Concierge
cause: >-
  The user's kubeconfig names a JWTAuthenticator or WebhookAuthenticator, and the Concierge has loaded none of that
  name, kind and API group. The token was not checked. The kubeconfig is old or for another cluster, or the
  authenticator exists and could not be loaded, such as when its issuer cannot be reached or is not trusted.
steps:
  - text: Read which authenticator the user's kubeconfig names.
    command: grep -F -e --concierge-authenticator -e --concierge-api-group-suffix {{kubeconfig}}
    runOn: workstation
    risk: read-only
  - text: With an administrator's kubeconfig, list those that exist.
    command: >-
      kubectl get jwtauthenticators,webhookauthenticators -o custom-columns=KIND:.kind,NAME:.metadata.name,STATE:.status.phase
    risk: read-only
  - route: It is listed
    text: Read why it was not loaded. Older releases say so only in the Concierge's log.
    command: >-
      kubectl describe jwtauthenticators,webhookauthenticators && kubectl logs -n pinniped-concierge deployment/pinniped-concierge
      --tail=200
    risk: read-only
  - route: It is listed
    notOn: [tkg, vks, supervisor]
    text: Correct the address or the CA that the error names, in the authenticator.
    risk: changes
    byHand: only that error shows which is wrong.
  - use: pinniped-change-at-platform
    route: It is listed
  - route: It is not listed
    text: Regenerate the user's kubeconfig, with tanzu cluster kubeconfig get or pinniped get kubeconfig.
    runOn: workstation
    risk: changes
    byHand: it must be made as the first one was.
  - use: pinniped-check-login
source: >-
  vmware-tanzu/pinniped internal/controller/authenticator/authncache/cache.go, internal/registry/credentialrequest/rest.go
examples:
  matches:
    - text: 'Trace[71]: ---"failure" failureType:token authentication,msg:no such authenticator 0ms (09:10:11.120)'
    - text: >-
        {"level":"info","timestamp":"2026-02-03T10:00:00.000000Z","message":"TokenCredentialRequest Unexpected Error","auditEvent":true,"reason":"authenticator
        returned an error","err":"no such authenticator","authenticator":{"apiGroup":"authentication.concierge.pinniped.dev","kind":"JWTAuthenticator","name":"east-sso"}}
      expect: { asked: east-sso }
    - text: >-
        I0203 10:00:00.000000       1 cache.go:105] "authenticator does not exist" authenticator="east-sso" kind="JWTAuthenticator"
        apiGroup="authentication.concierge.pinniped.dev"
      expect: { asked: east-sso }
  ignores:
    - 'the authenticator does not exist yet, so it is created'
