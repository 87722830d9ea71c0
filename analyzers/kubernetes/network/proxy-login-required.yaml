format: 1
id: kubernetes/proxy-login-required
title: The HTTP proxy asks for a login (407)
severity: error
confidence: confirmed
priority: 15
match:
  - any:
      - Proxy Authentication Required
      - 407 from proxy after CONNECT
      - CONNECT tunnel failed, response 407
ask: [proxyUrl, url, proxyUser]
explains:
  - kubernetes/image-pull-failing
  - kubernetes/api-server-unreachable
  - kubernetes/control-plane-images-unavailable
subject: HTTP proxy
cause: >-
  The proxy refuses the request because valid credentials are missing. The proxy URL has none, the password changed or
  contains characters that are not percent-encoded, or the proxy requires NTLM or Kerberos, which Go programs do not
  support.
steps:
  - notOn: [talos]
    text: See which login schemes the proxy offers.
    command: curl -sSI -m 10 -x {{proxyUrl}} {{url}}
    runOn: node
    risk: read-only
    expect: A Proxy-Authenticate line that offers Basic.
  - use: change-node-setting
    text: >-
      Ask to exempt the nodes from the login, or put percent-encoded credentials in the proxy setting, and restart the
      program.
  - notOn: [talos]
    text: Check the account. curl asks for the password.
    command: >-
      curl -sS -m 10 -o /dev/null -w '%{http_code}\n' -x {{proxyUrl}} -U {{proxyUser}} {{url}} | grep -vE '^(000|407)'
    runOn: node
    risk: read-only
source: >-
  kubernetes/kubernetes v1.34.3 (kubelet). Unverified: "407 from proxy after CONNECT", "CONNECT tunnel failed, response
  407".
examples:
  matches:
    - text: 'Get "https://charts.example.net/index.yaml": Proxy Authentication Required'
  ignores: [401 Authentication Required]
