format: 1
id: pinniped/provider-ca-wrong
title: Pinniped lacks the right CA for its identity provider{{#server}} {{server}}{{/server}}
severity: error
match:
  - all: [and bind as user, certificate signed by unknown authority]
    capture: ['successfully connect to \\*"(?<server>[^"\\]+)']
    set: { directory: 'yes' }
  - all: [failed to perform OIDC discovery against, certificate signed by unknown authority]
    capture: ['discovery against \\*"(?<server>[^"\\]+)']
    set: { providerKind: OIDCIdentityProvider }
  - any: [certificateAuthorityData is invalid, no base64-encoded PEM certificates found in]
    unless: [autodiscover]
    set: { unreadable: 'yes' }
defaults:
  providerKind: [object.kind]
  provider: [object.name]
lookUp:
  providerKind: >-
    'directory' in values ? only((resources('LDAPIdentityProvider') + resources('ActiveDirectoryIdentityProvider')).map(it,
    it.kind)) : ''
  provider: only(resources(values.providerKind).map(it, it.metadata.name))
subject: Pinniped Supervisor
cause: >-
  Pinniped verifies the provider with the CA in spec.tls.certificateAuthorityData of the identity provider, and not with
  the CAs that the nodes trust. {{#unreadable}}That value cannot be read: it must be the PEM file, encoded in base64
  once.{{/unreadable}}{{^unreadable}}That value is unset, or does not contain the CA that signed the certificate which
  the provider now presents.{{/unreadable}} Nobody can log in through this provider.
steps:
  - text: Make sure that the file contains the right CA, with any intermediate ones.
    command: openssl crl2pkcs7 -nocrl -certfile {{caFile}} | openssl pkcs7 -print_certs -noout
    risk: read-only
  - notOn: [tkg, vks, supervisor]
    text: Give Pinniped that CA.
    command: >-
      ca=$(base64 -w0 {{caFile}}) && test -n "$ca" && kubectl patch -n {{namespace}} {{providerKind|lower}} {{provider}}
      --type merge -p '{"spec":{"tls":{"certificateAuthorityData":"'"$ca"'"} } }'
    risk: changes
    edits: { kind: providerKind, name: provider, namespace: namespace }
  - use: pinniped-change-at-platform
  - use: pinniped-await-provider
    with: { kind: providerKind, name: provider }
source: >-
  vmware-tanzu/pinniped internal/controller/supervisorconfig/{upstreamwatchers,oidcupstreamwatcher}, internal/controller/tlsconfigutil/tls_config_util.go;
  v0.12.0 for the older wording
examples:
  matches:
    - text: >-
        could not successfully connect to "dc1.example.com:636" and bind as user "cn=svc": error dialing host
        "dc1.example.com:636": LDAP Result Code 200 "Network Error": tls: failed to verify certificate: x509:
        certificate signed by unknown authority
      expect: { server: 'dc1.example.com:636' }
    - text: 'InvalidTLSConfig: spec.certificateAuthorityData is invalid: illegal base64 data at input byte 0'
  ignores: ['successfully able to connect to "dc1.example.com:636" and bind as user "cn=svc"']
