format: 1
id: capi/clusterctl-provider-unavailable
title: >-
  clusterctl cannot download {{#provider}}the {{provider}} provider{{/provider}}{{^provider}}a provider{{/provider}}
severity: error
match:
  - all: [rate limit for github api has been reached]
    set:
      why: GitHub has reached its rate limit for this address; a token in GITHUB_TOKEN raises it.
    capture: [$provider]
  - any:
      - failed to get provider components for the
      - failed to get repository client for the
      - from provider's repository
      - failed to get latest release
    unless: [value for variables]
    capture: [$provider]
about: none
ask: [providerVersion, componentsFile]
subject: clusterctl
cause: >-
  clusterctl reads the manifests of providers, and of cert-manager, from their GitHub releases, and that failed.
  {{why|or:Often the site has no route or proxy to GitHub, or the release or file that was asked for does not exist.}}
steps:
  - text: See where each provider is fetched from.
    command: clusterctl config repositories
    runOn: workstation
    risk: read-only
  - { use: type-secret, route: "GitHub's rate limit is reached", if: why, values: { variable: GITHUB_TOKEN } }
  - route: GitHub's rate limit is reached
    if: why
    text: Check that the provider can be read.
    command: clusterctl generate provider --{{providerFlag|lower}} {{provider}}:{{providerVersion}} --describe
    runOn: workstation
    risk: read-only
  - route: Without internet access
    text: >-
      Copy the release files, metadata.yaml included, into a local folder named PROVIDER-LABEL/VERSION, such as
      infrastructure-vsphere/v1.11.0.
    runOn: workstation
    risk: changes
    byHand: the files have to be brought to the site.
  - route: Without internet access
    text: >-
      Write settings that name the components file there, by its full path. Other providers, and cert-manager, need
      their own entry.
    command: >-
      (set -C; jq -n --arg name {{provider}} --arg type {{type}}Provider --arg url {{componentsFile}} '{providers:
      [{$name, $type, $url}]}' > clusterctl-local.yaml)
    runOn: workstation
    risk: changes
  - route: Without internet access
    text: Check that the provider can be read, and give your own command the same --config.
    command: >-
      clusterctl generate provider --{{providerFlag|lower}} {{provider}}:{{providerVersion}} --describe --config
      clusterctl-local.yaml
    runOn: workstation
    risk: read-only
source: kubernetes-sigs/cluster-api cmd/clusterctl/client/init.go, cmd/clusterctl/client/repository/
references: [{ title: Configuring clusterctl, url: 'https://cluster-api.sigs.k8s.io/clusterctl/configuration' }]
examples:
  matches:
    - text: >-
        Error: failed to get provider components for the "vsphere" provider: failed to get repository client for the
        InfrastructureProvider with name vsphere: i/o timeout
    - text: 'Error: rate limit for github api has been reached. Please wait one hour'
  ignores:
    - Fetching providers
