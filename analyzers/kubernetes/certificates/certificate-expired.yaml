format: 1
id: kubernetes/certificate-expired
title: >-
  {{#endpoint}}The certificate of {{endpoint}}{{/endpoint}}{{^endpoint}}A certificate in use{{/endpoint}} has expired
severity: error
priority: 30
fallback: true
match:
  - all: [certificate has expired or is not yet valid, is after]
    capture: ['is after (?<expiry>\d[\dT:-]+Z)', 'https://(?<endpoint>[\w.-]+(?::\d+)?)']
    confidence: confirmed
  - any: [$error-tls-expired]
    unless: [is before]
    capture: https://(?<endpoint>[\w.-]+(?::\d+)?)
key: [endpoint]
about: none
explains:
  - kubernetes/api-server-unreachable
  - kubernetes/client-unauthorized
  - kubernetes/tls-handshake-rejected
  - kubernetes/leader-election-lost
  - kubernetes/node-registration-failing
  - kubernetes/node-not-ready
  - etcd/unreachable
  - etcd/peer-unreachable
subject: Certificate of {{endpoint|or:a client or server}}
cause: >-
  A certificate{{#endpoint}} on the connection to {{endpoint}}{{/endpoint}} is past its expiry date{{#expiry}},
  {{expiry}}{{/expiry}}, so the other side refuses it. In an API server's "Unable to authenticate" line it is the
  client's certificate. Those that kubeadm issues last a year, and a process may keep using the old one until it
  restarts.{{^expiry}} The message gives no dates, so a wrong clock is possible too.{{/expiry}}
steps:
  - { text: Rule out a wrong clock., command: date -u, risk: read-only, expect: The time is right. }
  - { use: show-served-certificate, if: endpoint }
  - { use: list-certificates, route: A certificate of the control plane, expect: Continue only if one has expired. }
  - { use: renew-certificates, route: A certificate of the control plane }
  - route: Any other certificate
    text: Ask its issuer to renew it, then restart what uses it.
    runOn: other-system
    risk: disruptive
    byHand: each issuer has its own way.
  - route: Any other certificate
    text: Check the new certificate.
    command: openssl x509 -noout -subject -enddate -checkend 0 -in {{certificateFile}}
    runOn: other-system
    risk: read-only
source: >-
  kubernetes/kubernetes v1.34.3 (kubelet); https://knowledge.broadcom.com/external/article/298006; OpenSSL 3.
  Unverified: "tls: expired certificate", "CertificateExpiredException".
examples:
  matches:
    - text: >-
        Unable to connect to the server: tls: failed to verify certificate: x509: certificate has expired or is not yet
        valid: current time 2025-03-02T09:10:11Z is after 2025-02-27T16:00:41Z
      expect:
        expiry: 2025-02-27T16:00:41Z
    - text: 'curl: (60) SSL certificate problem: certificate has expired'
  ignores:
    - 'x509: certificate has expired or is not yet valid: current time 2025-03-02T09:10:11Z is before
      2025-03-02T11:00:00Z'
