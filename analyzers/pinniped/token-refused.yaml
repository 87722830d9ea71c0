format: 1
id: pinniped/token-refused
title: The cluster's Pinniped Concierge refuses the user's token
severity: error
match:
  - all: [could not complete Concierge credential exchange, authentication failed]
lookUp:
  authenticator: only(resources('JWTAuthenticator').map(it, it.metadata.name))
about: none
symptom: true
subject: Pinniped Concierge
cause: >-
  The user got a token, so the password and the identity provider are not the cause. The Concierge on this cluster did
  not turn it into a credential, and tells the client no reason. Its JWTAuthenticator must have the name and audience
  that are in the kubeconfig, and must reach and trust the issuer. A changed CA or address of the Supervisor, or an old
  kubeconfig, breaks that.
steps:
  - text: >-
      With an administrator's kubeconfig, read the authenticators. Compare them with --issuer, --request-audience
      and --concierge-authenticator-name in the user's kubeconfig.
    command: >-
      kubectl get jwtauthenticators -o custom-columns=NAME:.metadata.name,ISSUER:.spec.issuer,AUDIENCE:.spec.audience,STATE:.status.phase
    risk: read-only
  - text: Read the reason in the Concierge's log.
    command: kubectl logs -n pinniped-concierge deployment/pinniped-concierge --tail=200
    risk: read-only
  - route: The log shows an x509 error
    notOn: [tkg, vks, supervisor]
    text: Give the authenticator the Supervisor's current CA.
    command: >-
      ca=$(base64 -w0 {{caFile}}) && test -n "$ca" && kubectl patch jwtauthenticator {{authenticator}} --type
      merge -p '{"spec":{"tls":{"certificateAuthorityData":"'"$ca"'"} } }'
    risk: changes
  - use: pinniped-change-at-platform
    route: The log shows an x509 error
  - route: The kubeconfig differs
    text: Regenerate the user's kubeconfig, with tanzu cluster kubeconfig get or pinniped get kubeconfig.
    runOn: workstation
    risk: changes
    byHand: it must be made as the first one was.
  - use: pinniped-check-login
source: >-
  vmware-tanzu/pinniped cmd/pinniped/cmd/login_oidc.go, pkg/conciergeclient/conciergeclient.go, internal/registry/credentialrequest/rest.go
examples:
  matches:
    - text: 'Error: could not complete Concierge credential exchange: login failed: authentication failed'
  ignores:
    - >-
      Error: could not complete Concierge credential exchange: could not login: dial tcp 10.0.0.4:6443: i/o timeout
