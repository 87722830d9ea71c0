format: 1
id: capv/vcenter-untrusted
title: The certificate of vCenter{{#server}} {{server}}{{/server}} is not trusted
severity: error
confidence: confirmed
match:
  - any: [$error-tls-untrusted]
    pattern: https://(?<server>[\w.-]+)(?::\d+)?/(?:sdk|pbm|rest/com/vmware|sts/STSService)
  - all: ['x509: certificate signed by unknown authority']
    any: [vCenter, VirtualCenter, govmomi, vc client, vSphere client]
    unless: [webhook, /v2/, .svc]
reach: cluster
explains: [$vcenter-symptoms]
about: none
ask: [clientNamespace]
platforms: [$on-vsphere]
subject: vCenter{{#server}} {{server}}{{/server}}
cause: >-
  A client of vCenter{{#server}} {{server}}{{/server}} does not trust its certificate, because it was given neither the
  thumbprint nor the CA that signed it, or the certificate was replaced since. vCenter uses its own CA by default. The
  client cannot log in, so it cannot manage VMs, nodes or volumes.
steps:
  - use: capv-show-thumbprint
  - use: capv-set-thumbprint
  - use: capv-check-client
    values: { errorPattern: 'x509: |thumbprint does not match' }
source: >-
  golang/go src/crypto/x509/verify.go; https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/issues/1162
examples:
  matches:
    - text: >-
        E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to create vCenter session: Post
        \"https://vc.north.example/sdk\": tls: failed to verify certificate: x509: certificate signed by unknown
        authority"
      expect: { server: vc.north.example }
  ignores:
    - 'Get "https://shop.example/api": x509: certificate signed by unknown authority'
