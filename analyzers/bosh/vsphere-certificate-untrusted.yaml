format: 1
id: bosh/vsphere-certificate-untrusted
title: The BOSH CPI does not trust the certificate of vCenter or NSX
severity: error
confidence: confirmed
match:
  - all: [certificate verify failed]
    any: [CPI error, method responded with error]
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context] }
ask: [host]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The CPI could not verify the certificate of the endpoint that it called. The certificate was replaced or has expired,
  and the CA saved in the Director's settings no longer matches it.
steps:
  - text: See the certificate that vCenter or NSX Manager serves now.
    command: openssl s_client -connect {{host}}:443 </dev/null 2>/dev/null | openssl x509 -noout -issuer -subject -dates
    runOn: bosh-director
    risk: read-only
  - text: >-
      Renew it if it has expired, and put its CA in the Director tile's vCenter Config. Without Ops Manager, put it in
      the CPI's settings and run create-env.
    runOn: opsman
    risk: changes
    byHand: the CA must come from its owner, not from the connection.
  - use: opsman-apply-director
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/external_cpi.rb; cloudfoundry/bosh
  src/spec/integration/config_server/config_server_untrusted_certs_spec.rb; cloudfoundry/bosh-cli cloud/errors.go
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'SSL_connect returned=1 errno=0 state=error: certificate verify failed (self-signed certificate)' in 'create_vm' CPI method
  ignores:
    - 'requests: certificate verify failed'
