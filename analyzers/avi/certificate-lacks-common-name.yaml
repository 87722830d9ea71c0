format: 1
id: avi/certificate-lacks-common-name
title: Avi refuses a certificate because of its common name
severity: error
match:
  - all: [Import error, common_name]
    capture: "SSL certificate (?:import error for )?'(?<certificate>[^']+)'"
about: none
explains: [avi/request-refused]
ask: [certificateResource, certificateNamespace, host]
subject: Certificate {{certificate|or:of an Ingress}}
cause: >-
  Avi needs a common name in the subject of each certificate that it imports, and rejects that field in this one, so the
  host gets no secure virtual service. cert-manager leaves it out unless it is asked for.
steps:
  - route: cert-manager issues it
    text: >-
      Ask for one of its DNS names, of 64 characters at most, as the common name. If an Ingress owns the Certificate,
      set the annotation cert-manager.io/common-name on that instead.
    command: >-
      kubectl patch certificates.cert-manager.io -n {{certificateNamespace}} {{certificateResource}} --type=merge -p
      '{"spec":{"commonName":{{host|json}}}}'
    risk: changes
  - route: It comes from elsewhere
    text: Get it reissued with a common name, and put it into the Secret.
    runOn: source
    risk: changes
    byHand: the certificate must come from your own CA.
  - text: Check that the host serves it.
    command: curl -sS -o /dev/null --max-time 10 https://{{host}}/
    runOn: workstation
    risk: read-only
source: vmware/load-balancer-and-ingress-services-for-kubernetes internal/rest/rest_operation.go
examples:
  matches:
    - text: >-
        Warning  SSLImportError  pod/ako-0  Failed to import SSL certificate 'fjord--shop.example.net' with error:
        Import error: missing common_name
      expect: { certificate: fjord--shop.example.net }
  ignores:
    - INFO imported certificate with common_name shop.example.net
