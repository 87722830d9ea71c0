format: 1
id: kubernetes/clock-behind
title: 'A clock is wrong: a certificate or token is not valid yet'
severity: error
confidence: confirmed
priority: 35
match:
  - all: [certificate has expired or is not yet valid, is before]
    capture: current time (?<now>\S+) is before (?<start>\d[\dT:-]+Z)
  - any:
      - certificate is not yet valid
      - token is not valid yet
      - Token used before issued
      - token issued in the future
      - token is issued in the future
about: none
explains:
  - kubernetes/api-server-unreachable
  - kubernetes/client-unauthorized
  - kubernetes/tls-handshake-rejected
  - kubernetes/node-registration-failing
  - kubernetes/node-not-ready
  - kubernetes/discovery-failing
subject: Clock of {{node|or:the machine that reports it}}
cause: >-
  Nothing has expired: the certificate or token starts{{#start}} at {{start}},{{/start}} later than the time on the
  machine that checks it{{#now}}, {{now}}{{/now}}. That machine's clock is behind, or the issuer's clock was ahead. The
  usual reasons are an NTP server that cannot be reached, a hardware clock kept in local time, or a VM that gets its
  time from a wrong host.
steps:
  - use: sync-clock
    text: Look at both the machine that reports it and the issuer. If the issuer was ahead, issue the certificate again
      afterwards.
source: kubernetes/kubernetes v1.34.3 (kubelet, kube-apiserver), v1.17.5 (kube-apiserver); OpenSSL 3
examples:
  matches:
    - text: >-
        x509: certificate has expired or is not yet valid: current time 2025-03-02T09:10:11Z is before
        2025-03-02T11:00:00Z
      expect:
        start: 2025-03-02T11:00:00Z
    - text: >-
        E0302 09:10:11.000000 1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token,
        service account token is not valid yet]"
  ignores:
    - 'x509: certificate has expired or is not yet valid: current time 2025-03-02T09:10:11Z is after
      2025-02-27T16:00:41Z'
