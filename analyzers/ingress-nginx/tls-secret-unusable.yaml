format: 1
id: ingress-nginx/tls-secret-unusable
title: >-
  ingress-nginx serves its default certificate in place of {{#secret}}Secret {{secret}}{{/secret}}{{^secret}}the TLS
  Secret{{/secret}}
severity: warning
confidence: confirmed
match:
  - all: Error getting SSL certificate
    capture: ['certificate \\*"(?<namespace>[a-z\d-]+)/(?<secret>[a-z\d.-]+)']
  - all: does not contain a Common Name or Subject Alternative Name
    capture: ['certificate \\*"(?<namespace>[a-z\d-]+)/(?<secret>[a-z\d.-]+)']
  - all: Kubernetes Ingress Controller Fake Certificate
    pattern: (?i)issuer|subject
    confidence: likely
  - all: certificate is valid for ingress.local, not
about: none
ask: [host, certificateFile, keyFile]
subject: Secret {{secret|or:of unknown name}}
cause: >-
  The TLS Secret for the host is missing from the namespace of the Ingress, has no valid key pair or does not cover the
  host, or no Ingress lists the host under tls. Clients get the self-signed Fake Certificate for ingress.local.
steps:
  - text: See whether the Secret exists.
    command: kubectl -n {{namespace}} describe secret {{secret}}
    risk: read-only
    expect: tls.crt and tls.key, neither empty.
  - route: It is missing
    text: Create it with a certificate for the host, and check that the Ingress names both under spec.tls.
    command: kubectl create secret tls {{secret}} -n {{namespace}} --cert={{certificateFile}} --key={{keyFile}}
    risk: changes
  - route: It is for another host
    text: Get a certificate issued for this host.
    runOn: other-system
    risk: changes
    byHand: only its issuer can.
  - text: Check what is served.
    command: curl -sSI https://{{host}}/
    runOn: same-place
    risk: read-only
    expect: No certificate error.
source: >-
  kubernetes/ingress-nginx internal/ingress/controller/controller.go. Unverified: the client-side wordings
examples:
  matches:
    - text: >-
        Error getting SSL certificate "shop/web-tls": local SSL certificate shop/web-tls was not found. Using default
        certificate
  ignores:
    - '"SSL fake certificate created" file="/etc/ingress-controller/ssl/default-fake-certificate.pem"'
