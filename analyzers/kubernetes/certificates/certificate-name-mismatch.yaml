format: 1
id: kubernetes/certificate-name-mismatch
title: The server's certificate does not list {{name|or:the name in use}} among its SANs
severity: error
confidence: confirmed
priority: 20
fallback: true
match:
  - any: [$error-tls-name]
    capture:
      - is valid for (?<names>.{1,300}?), not (?<name>[\w.:-]*\w)
      - (?:wanted to match|cannot validate certificate for) (?<name>[\w.:-]*\w)
      - https://(?<endpoint>[\w.-]+(?::\d+)?)
      - https://(?<noPort>[\w.-]+)(?:[^\w.:-]|$)
      - https://[\w.-]+:(?<known>(?<kubelet>10250)|(?<apiServer>6443))\b
      - '(?<known>(?<apiServer>Unable to connect to the server: (?:tls|x509)))'
key: [name]
ask: [kubeletNode]
about: none
explains:
  - kubernetes/api-server-unreachable
  - kubernetes/node-registration-failing
  - kubernetes/discovery-failing
  - etcd/unreachable
subject: Certificate of {{name|or:a server}}
cause: >-
  The client connects to {{name|or:a name or address}}, which is not among the subject alternative names (SANs) of the
  certificate it gets{{#names}}: {{names}}{{/names}}. {{#kubelet}}Port 10250 is the kubelet's, so this is its serving
  certificate: it was issued before the node's address changed, or is self-signed and names only the
  host.{{/kubelet}}{{^kubelet}}The server's address changed, a load balancer or DNS name was added later, the
  certificate has only a Common Name, or another server answers there.{{/kubelet}}
steps:
  - text: List the names in the certificate.
    command: openssl s_client -connect {{endpoint}}{{#noPort}}:443{{/noPort}} </dev/null 2>/dev/null | openssl x509
      -noout -subject -ext subjectAltName
    risk: read-only
  - if: kubelet
    text: See which node has that address.
    command: kubectl get nodes -o wide
    runOn: cluster
    risk: read-only
  - if: kubelet
    use: change-kubelet-setting
    text: Make that kubelet request a certificate from the cluster with its current addresses.
    with: { node: kubeletNode }
    values: { setting: serverTLSBootstrap, value: 'true' }
    notOn: $packaged-nodes
  - { use: approve-kubelet-requests, if: kubelet, notOn: $packaged-nodes }
  - if: kubelet
    use: restart-kubelet
    text: The service gives the kubelet a new certificate at each start.
    with: { node: kubeletNode }
    onlyOn: [rke2, k3s]
  - if: kubelet
    use: change-node-setting
    text: The node needs a fixed address, and a serving certificate that is issued for it.
    with: { node: kubeletNode }
    onlyOn: [$built-nodes, microk8s]
  - { use: add-api-server-name, if: apiServer }
  - unless: known
    text: Connect by a listed name, or issue the certificate again with the missing one and restart the server.
    runOn: other-system
    risk: disruptive
    byHand: each issuer has its own way.
  - text: Check that the certificate has the name.
    command: openssl s_client -connect {{endpoint}}{{#noPort}}:443{{/noPort}} </dev/null 2>/dev/null | openssl x509
      -noout -ext subjectAltName | grep -Fw {{name}}
    risk: read-only
source: kubernetes/kubernetes v1.34.3 (kubelet); libcurl
examples:
  matches:
    - text: 'Unable to connect to the server: x509: certificate is valid for 10.96.0.1, 10.0.4.11, not 10.0.4.100'
      expect:
        name: 10.0.4.100
    - text: 'Get "https://10.0.4.22:10250/stats": x509: certificate is valid for 10.0.4.9, not 10.0.4.22'
      expect: { cause: the kubelet's, look: connect 10.0.4.22:10250 }
    - text: 'Get "https://git.example.net/": x509: certificate relies on legacy Common Name field, use SANs instead'
  ignores: ['x509: certificate signed by unknown authority']
