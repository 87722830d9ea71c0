format: 1
id: tkg/plugin-not-in-source
title: The Tanzu CLI's plugin source does not have {{plugin}}{{#version}} at {{version}}{{/version}}
severity: error
match:
  - all: [unable to find plugin]
    pattern: >-
      unable to find plugin (?:group with name )?'(?<plugin>[\w/-]+)' (?:matching|with) version '(?<version>[^']*)'
ask: [group, repository]
about: none
explains: [tkg/plugin-not-installed]
reach: cluster
platforms: [tkg, vks, supervisor]
subject: Tanzu CLI
cause: >-
  The CLI installs only what the inventory of its plugin source lists. A registry at an air-gapped site has just
  the groups that were uploaded to it, and a management cluster asks for plugins of its own version.
steps:
  - text: See which source it uses, and its groups.
    command: tanzu plugin source list && tanzu plugin group search --show-details
    risk: read-only
  - text: Download the group that you need, such as vmware-tkg/default:v2.4.1.
    command: tanzu plugin download-bundle --group {{group}} --to-tar plugins.tar.gz
    runOn: online-machine
    risk: read-only
  - text: Add it to your registry.
    command: tanzu plugin upload-bundle --tar plugins.tar.gz --to-repo {{repository}}
    runOn: registry-client
    risk: changes
  - text: Make the CLI read the inventory again.
    command: tanzu plugin source update default --uri {{repository}}/plugin-inventory:latest
    risk: changes
  - use: repeat-operation
source: >-
  vmware-tanzu/tanzu-cli pkg/pluginmanager/manager.go, docs/cli/commands/tanzu_plugin_{download-bundle,upload-bundle,source_update}.md.
  Unverified: "with version"
examples:
  matches:
    - text: "[x] : unable to find plugin 'cluster' matching version 'v0.31.1' for target 'kubernetes'"
      expect: { version: v0.31.1 }
  ignores: [unable to find plugin 'grafana-clock']
