format: 1
id: capi/clusterctl-provider-unknown
title: clusterctl does not know the provider, or has it installed already
severity: error
confidence: confirmed
match:
  - all: [failed to get configuration for the, with name]
    capture: [$provider]
  - all: [there is already an instance of the]
    set: { installed: 'yes' }
ask: [rightName]
subject: Cluster API
cause: >-
  {{^installed}}The provider name is neither built in nor listed in
  clusterctl.yaml.{{/installed}}{{#installed}}clusterctl init was asked for a provider that the cluster already has.
  Changing its version needs clusterctl upgrade.{{/installed}}
steps:
  - unless: installed
    text: List the providers that it knows.
    command: clusterctl config repositories
    runOn: workstation
    risk: read-only
  - unless: installed
    text: Correct the name, or add the provider to clusterctl.yaml.
    runOn: workstation
    risk: changes
    byHand: only you know which provider was meant.
  - unless: installed
    text: Check that it knows the name that you use now.
    command: clusterctl config repositories | awk '{ print $1 }' | grep -x -F -e {{rightName}}
    runOn: workstation
    risk: read-only
  - { use: capi-list-providers, if: installed }
  - if: installed
    text: >-
      Leave it out of clusterctl init. For another version, run clusterctl upgrade plan and the command that it prints.
    runOn: workstation
    risk: read-only
source: >-
  kubernetes-sigs/cluster-api cmd/clusterctl/client/config/providers_client.go,
  cmd/clusterctl/client/cluster/installer.go
references: [{ title: Configuring clusterctl, url: 'https://cluster-api.sigs.k8s.io/clusterctl/configuration' }]
examples:
  matches:
    - text: >-
        Error: failed to get configuration for the InfrastructureProvider with name vshpere. Please check the provider
        name and/or add configuration for new providers using the .clusterctl config file
  ignores: [got configuration for the provider]
