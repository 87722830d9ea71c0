format: 1
id: pinniped/issuer-mismatch
title: The issuer in Pinniped's OIDC provider is not exactly {{actual|or:the one that the provider states}}
severity: error
confidence: confirmed
match:
  - all: [failed to perform OIDC discovery, did not match the issuer]
    capture:
      - (?:got|returned by provider \() ?\\*"(?<actual>https://[^"\\]+)
      - discovery against \\*"(?<given>[^"\\]+)
subject: Pinniped Supervisor
cause: >-
  spec.issuer of the OIDCIdentityProvider{{#given}} is {{given}}, and{{/given}} must equal the issuer in the provider's
  discovery document exactly, including a trailing slash or a port. Until it does, nobody can log in through this
  provider.
steps:
  - notOn: [tkg, vks, supervisor]
    text: >-
      If the issuer that the provider states is the one that you mean, set it. Users' identities include the issuer,
      so they must log in again.
    command: >-
      kubectl patch -n {{namespace}} oidcidentityprovider {{oidc}} --type merge -p '{"spec":{"issuer":{{actual|json}}
      } }'
    risk: changes
    edits: { kind: OIDCIdentityProvider, name: oidc, namespace: namespace }
  - use: pinniped-change-at-platform
  - use: pinniped-await-provider
    values: { kind: OIDCIdentityProvider }
    with: { name: oidc }
source: >-
  vmware-tanzu/pinniped internal/controller/supervisorconfig/oidcupstreamwatcher/oidc_upstream_watcher.go; coreos/go-oidc
  oidc/oidc.go
examples:
  matches:
    - text: >-
        Unreachable: failed to perform OIDC discovery against "https://sso.example.com/": oidc: issuer did not
        match the issuer returned by provider, expected "https://sso.example.com/" got "https://sso.example.com"
      expect: { actual: 'https://sso.example.com' }
    - text: >-
        failed to perform OIDC discovery against "https://a.example.com": oidc: issuer URL provided to client
        ("https://a.example.com") did not match the issuer URL returned by provider ("https://b.example.com")
      expect: { actual: 'https://b.example.com' }
  ignores:
    - 'failed to perform OIDC discovery against "https://sso.example.com": context deadline exceeded'
