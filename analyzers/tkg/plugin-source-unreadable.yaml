format: 1
id: tkg/plugin-source-unreadable
title: The Tanzu CLI cannot read its plugin source
severity: error
match:
  - any:
      - unable to list plugin from discovery
      - unable to list plugins from discovery
      - unable to fetch the inventory of discovery
      - plugins discovery image resolution failed
wraps: true
fallback: true
about: none
explains: [tkg/plugin-not-installed, tkg/plugin-not-in-source]
reach: cluster
platforms: [tkg, vks, supervisor]
subject: Tanzu CLI
cause: >-
  The CLI finds its plugins in an inventory in a registry. While it cannot read that, it installs none, and their
  commands are unknown, even if it then reports success.
usually: The default source is on the internet, so an air-gapped site must point it at its own registry.
steps:
  - text: See which source it uses.
    command: tanzu plugin source list
    risk: read-only
  - text: Make that registry reachable from this machine, or set one that is with tanzu plugin source update.
    risk: changes
    byHand: the fix depends on what the error says.
    forUnknownError: true
  - text: Install the plugins that are missing.
    command: tanzu plugin sync
    risk: changes
  - use: repeat-operation
source: >-
  vmware-tanzu/tanzu-cli pkg/pluginmanager/manager.go, pkg/discovery/oci_dbbacked.go. Unverified: "unable to list plugin from
  discovery"
examples:
  matches:
    - text: >-
        [x] : unable to list plugins from discovery source 'default': unable to fetch the inventory of discovery 'default'
        for plugins: Get "https://plugins.example.net/v2/": dial tcp 10.0.4.2:443: i/o timeout
      expect: { title: 'plugins.example.net:443 does not answer' }
  ignores:
    ['[i] Reading plugin inventory for "plugins.example.net/plugin-inventory:latest", this will take a few seconds.']
