format: 1
id: supervisor/nsx-certificate-expired
title: The certificate of NSX Manager has expired, so the Supervisor cannot be configured
severity: error
confidence: confirmed
match:
  - all: [Error creating WCP service principal identity]
    near:
      before: 2
      after: 3
      any: [$error-tls-expired]
about: none
explains: [kubernetes/certificate-expired]
subject: NSX Manager
cause: >-
  vCenter must create an identity in NSX for the Supervisor, and rejects the certificate of NSX Manager as outside its
  validity period. Each manager node and the cluster address have their own certificate.
steps:
  - text: Read the dates, for each manager node and the cluster address.
    command: >-
      openssl s_client -connect {{nsxManager}}:443 < /dev/null 2> /dev/null | openssl x509 -noout -subject -dates
    runOn: vcenter-appliance
    risk: read-only
    expect: If they are valid, check the clock of vCenter.
  - text: Back up NSX, and replace each expired certificate. Its API restarts briefly.
    runOn: nsx-manager
    risk: disruptive
    byHand: the new certificate must come from your own CA.
  - text: Check each of them again.
    command: >-
      openssl s_client -connect {{nsxManager}}:443 < /dev/null 2> /dev/null | openssl x509 -noout -checkend 0
    runOn: vcenter-appliance
    risk: read-only
source: >-
  https://docs.vmware.com/en/VMware-vSphere/8.0/vsphere-with-tanzu-tkg/GUID-6A406734-85EC-4EBB-9642-EB774F5B277F.html
examples:
  matches:
    - text: >-
        2025-03-01T10:00:00.000Z error wcp [nsx/pi.go:9] Error creating WCP service principal identity. Err: Post
        "https://nsx.example/api": x509: certificate has expired or is not yet valid
  ignores:
    - '2025-03-01T10:00:00.000Z error wcp Error creating WCP service principal identity. Err: 403'
