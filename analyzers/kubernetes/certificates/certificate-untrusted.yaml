format: 1
id: kubernetes/certificate-untrusted
title: >-
  The certificate{{#endpoint}} of {{endpoint}}{{/endpoint}} is signed by a CA that the other side does not trust
severity: error
confidence: confirmed
priority: 20
fallback: true
match:
  - any: [$error-tls-untrusted]
    unless: [TLS handshake error from]
    capture:
      - https://(?<endpoint>[\w.-]+(?::\d+)?)
      - candidate authority certificate "(?<authority>[^"]+)"
      - Unable to connect to the server.*candidate authority certificate "(?<clusterAuthority>kubernetes)"
key: [endpoint]
about: none
explains:
  - kubernetes/api-server-unreachable
  - kubernetes/tls-handshake-rejected
  - kubernetes/node-registration-failing
  - etcd/unreachable
  - etcd/peer-unreachable
subject: Certificate of {{endpoint|or:a client or server}}
cause: >-
  The certificate{{#endpoint}} that {{endpoint}} presents{{/endpoint}} does not chain to any CA that the other side
  trusts. {{#authority}}A trusted CA named "{{authority}}" exists but has another key: the CA was created again, for
  example by kubeadm reset and init, and this kubeconfig or CA file is left from
  before.{{/authority}}{{^authority}}Usually a private CA was never added, the kubeconfig or CA bundle is from before
  the cluster was rebuilt or its CA rotated, an intermediate is missing, or a proxy signs with its own CA.{{/authority}}
steps:
  - { use: show-served-certificate, if: endpoint }
  - { use: fetch-kubeconfig, if: clusterAuthority, text: The kubeconfig is from before the CA was recreated. }
  - { if: clusterAuthority, text: Check the connection., command: kubectl get --raw /api, risk: read-only }
  - unless: clusterAuthority
    text: >-
      Give the client the CA that signed it, obtained from its owner. For kubectl, get a fresh kubeconfig. Do not turn
      verification off.
    risk: changes
    byHand: each client has its own trust store.
  - unless: clusterAuthority
    text: Check the connection with the CA that the client uses.
    command: curl -sSI -m 10 --cacert {{caFile}} https://{{endpoint}}/
    risk: read-only
    expect: Any HTTP status, 401 and 403 included.
source: >-
  kubernetes/kubernetes v1.34.3 (kubelet); OpenSSL 3; kubernetes-sigs/cluster-api
  internal/runtime/client/client_test.go. Unverified: "self signed certificate in certificate chain", "PKIX path
  building failed".
examples:
  matches:
    - text: >-
        Unable to connect to the server: x509: certificate signed by unknown authority (possibly because of
        "crypto/rsa: verification error" while trying to verify candidate authority certificate "kubernetes")
      expect:
        authority: created again
    - text: 'curl: (60) SSL certificate problem: unable to get local issuer certificate'
  ignores: ['x509: certificate is valid for a.example.net, not b.example.net']
