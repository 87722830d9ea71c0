format: 1
id: kubernetes/tls-handshake-rejected
title: TLS handshakes fail because of a certificate
severity: warning
fallback: true
symptom: true
match:
  - any:
      - 'tls: bad certificate'
      - 'tls: certificate required'
      - client didn't provide a certificate
      - 'tls: unknown certificate'
      - certificate specifies an incompatible key usage
    capture: (?:error from |remote-addr="?)(?<peer>[\d.]+)
about: none
subject: TLS connections{{#peer}} with {{peer}}{{/peer}}
cause: >-
  One side of a connection{{#peer}} with {{peer}}{{/peer}} refuses the other's certificate, or got none. "remote error"
  means that the other side refused, so its log has the reason: usually an expired certificate, an outdated CA bundle, a
  missing name or a wrong key usage.
steps:
  - text: Find which pod or node the other side is, and read its log for "x509".
    command: kubectl get pods,nodes -A -o wide | grep -Fw {{peer}}
    runOn: cluster
    risk: read-only
  - text: Renew the certificate, or update the CA, as that log says.
    runOn: other-system
    risk: changes
    byHand: only the other side knows why it refused.
  - text: Check the certificate that was presented against the CA that the other side trusts.
    command: openssl verify -CAfile {{caFile}} {{certificateFile}}
    risk: read-only
source: >-
  kubernetes/kubernetes v1.34.3 (kubelet); etcd-io/etcd tests/e2e/etcd_config_test.go. Unverified: "tls: certificate
  required", "tls: unknown certificate".
examples:
  matches:
    - text: '2025/03/02 09:10:11 http: TLS handshake error from 10.0.4.11:50122: remote error: tls: bad certificate'
  ignores: ['2025/03/02 09:10:11 http: TLS handshake error from 10.0.4.11:50122: EOF']
