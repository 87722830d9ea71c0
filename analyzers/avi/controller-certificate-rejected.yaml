format: 1
id: avi/controller-certificate-rejected
title: "AKO does not accept the Avi controller's certificate: {{reason}}"
severity: error
confidence: confirmed
match:
  - all: ['x509: ']
    any: [$client-words]
    pattern: 'x509: (?<reason>[^\n"]{1,110})'
about: none
explains:
  - $no-load-balancer
  - avi/controller-not-active
  - avi/deployment-config-refused
  - kubernetes/certificate-untrusted
  - kubernetes/certificate-expired
  - kubernetes/certificate-name-mismatch
reach: cluster
subject: The Avi controller's certificate
cause: >-
  AKO checks the controller's certificate against its own copy in certificateAuthorityData, which is not updated when
  the certificate is renewed in Avi. The certificate must also be within its validity period, and list the address that
  AKO uses among its alternative names, which Avi's default certificate does not.
steps:
  - text: Read the certificate that the controller shows.
    command: >-
      openssl s_client -connect {{controller}}:443 < /dev/null 2> /dev/null | openssl x509 -noout -issuer -dates -ext
      subjectAltName
    runOn: workstation
    risk: read-only
  - text: If it has expired or lacks that address, issue another, and choose it under the controller's access settings.
    runOn: avi-controller
    risk: changes
    byHand: the certificate must come from your own CA, or be made in Avi.
  - use: change-avi-secret
    text: Export its CA, or the certificate itself if it is self-signed, to a PEM file.
    with: { file: caFile }
    values: { key: certificateAuthorityData, tkgSecret: avi-controller-ca }
  - use: restart-ako
ask: [controller]
source: >-
  vmware/load-balancer-and-ingress-services-for-kubernetes pkg/utils/avi_rest_utils.go;
  vmware-tanzu/load-balancer-operator-for-kubernetes controllers/akodeploymentconfig
examples:
  matches:
    - text: >-
        WARN NewAviClient returned err Post "https://192.0.2.4/login": x509: cannot validate certificate for 192.0.2.4
        because it doesn't contain any IP SANs
      expect: { reason: IP SANs }
  ignores:
    - 'Get "https://registry.example.net/v2/": x509: certificate signed by unknown authority'
