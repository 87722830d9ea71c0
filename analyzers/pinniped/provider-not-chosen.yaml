format: 1
id: pinniped/provider-not-chosen
title: The Pinniped Supervisor has no identity provider that it can use
severity: error
match:
  - any:
      - No upstream providers are configured
      - Too many upstream providers are configured
      - please update .spec.identityProviders to specify which
      - please create an identity provider resource
      - cannot find resource specified by .spec.identityProviders
      - 'identity provider not available: '
ask: [provider, providerKind]
symptom: true
subject: Pinniped Supervisor
cause: >-
  A FederationDomain uses the providers that spec.identityProviders lists, or the only one in its namespace if it lists
  none. Before Pinniped 0.26 there must be exactly one. A provider that is not Ready does not count for logins, so this
  message also results from a provider's own error.
steps:
  - text: List the providers and their state. Fix one that is in Error first.
    command: >-
      kubectl get -n {{namespace}} oidcidentityproviders,ldapidentityproviders,activedirectoryidentityproviders
    risk: read-only
  - notOn: [tkg, vks, supervisor]
    text: >-
      If the provider is Ready, name it in the FederationDomain. This replaces the list, and its transforms.
    command: >-
      kubectl patch -n {{namespace}} federationdomain {{domain}} --type merge -p '{"spec":{"identityProviders":[{"displayName":{{provider|json}},"objectRef":{"apiGroup":"idp.supervisor.pinniped.dev","kind":{{providerKind|json}},"name":{{provider|json}}
      } }]} }'
    risk: changes
    edits: { kind: FederationDomain, name: domain, namespace: namespace }
  - use: pinniped-change-at-platform
  - use: pinniped-check-login
source: >-
  vmware-tanzu/pinniped internal/controller/supervisorconfig/federation_domain_watcher.go; v0.12.0 internal/oidc/auth/auth_handler.go
examples:
  matches:
    - text: 'Unprocessable Entity: No upstream providers are configured'
    - text: >-
        IdentityProviderNotSpecified: no resources were specified by .spec.identityProviders[].objectRef and 2
        identity provider resources have been found: please update .spec.identityProviders to specify which identity
        providers this federation domain should use
  ignores:
    - >-
      no resources were specified by .spec.identityProviders[].objectRef but exactly one identity provider resource
      has been found
