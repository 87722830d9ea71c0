format: 1
id: capv/vcenter-certificate-invalid
title: The certificate of vCenter{{#server}} {{server}}{{/server}} has expired or lacks its name
severity: error
confidence: confirmed
match:
  - any: [$error-tls-name, $error-tls-expired]
    pattern: https://(?<server>[\w.-]+)(?::\d+)?/(?:sdk|pbm|rest/com/vmware|sts/STSService)
reach: cluster
explains: [$vcenter-symptoms]
about: none
ask: [clientNamespace]
platforms: [$on-vsphere]
subject: vCenter{{#server}} {{server}}{{/server}}
cause: >-
  A client rejects the certificate of vCenter{{#server}} {{server}}{{/server}}. Either it is outside its validity period
  by the clock of the client, or the client uses an address, often the IP address, that the certificate does not list.
  No VM or volume can be managed meanwhile.
steps:
  - text: Read its dates and names, and compare with the clock of the node.
    command: >-
      openssl s_client -connect {{server}}:443 < /dev/null 2> /dev/null | openssl x509 -noout -dates -ext subjectAltName
    runOn: node-shell
    risk: read-only
  - route: It has expired
    text: >-
      Renew the machine certificate of vCenter, which restarts its services. Then give the new thumbprint to every
      client that pins it.
    runOn: vsphere-client
    risk: disruptive
    byHand: vCenter renews it in its own dialog.
  - route: The name differs
    text: Make the client use a name that the certificate lists.
    runOn: cluster
    risk: changes
    byHand: each client keeps the name in its own configuration.
  - use: capv-check-client
    values: { errorPattern: 'x509: ' }
source: golang/go src/crypto/x509/verify.go
examples:
  matches:
    - text: >-
        E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to create vCenter session: Post
        \"https://vc.north.example/sdk\": x509: certificate has expired or is not yet valid"
    - text: >-
        E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to create vCenter session: Post
        \"https://vc.north.example/sdk\": x509: cannot validate certificate for 10.0.0.2 because it doesn't contain
        any IP SANs"
  ignores:
    - 'E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to create vCenter session: Post
      \"https://vc.north.example/sdk\": x509: certificate signed by unknown authority"'
