format: 1
id: velero/plugin-missing
title: The Velero plugin {{plugin}} is not installed
severity: error
confidence: confirmed
match:
  - all: [unable to locate, plugin named]
    pattern: unable to locate (?<pluginKind>ObjectStore|VolumeSnapshotter) plugin named (?<plugin>[\w./-]*\w)
    capture: ['(?:backupLocation|backup-storage-location)=(?<namespace>[a-z0-9-]+)/']
key: [plugin]
defaults:
  namespace: [origin.namespace, BackupStorageLocation.namespace]
ask: [pluginImage]
about: none
explains: [velero/storage-location-unavailable]
reach: cluster
subject: Velero
cause: >-
  A storage or snapshot location names the provider {{plugin}}, but the Velero server has no {{pluginKind}} plugin
  of that name. No provider is built in: each comes from an init container of the velero Deployment, such as velero-plugin-for-aws
  for any S3 store. It was left out, or spec.provider of the location is misspelt. Velero has not yet tried the
  store or its credentials.
steps:
  - text: List the plugins that the server has.
    command: velero plugin get -n {{namespace}}
    risk: read-only
  - text: >-
      Add the provider's plugin, in a version that matches your Velero and from a registry that the nodes reach. Velero
      restarts, and backups that are in progress fail.
    command: velero plugin add {{pluginImage}} -n {{namespace}}
    risk: disruptive
    values: { server: velero }
    edits: { kind: Deployment, name: server, namespace: namespace }
  - text: Wait for the new pod.
    command: kubectl rollout status -n {{namespace}} deployment/velero --timeout=5m
    risk: read-only
  - text: Check that the plugin is there. The location is tested again within a minute.
    command: velero plugin get -n {{namespace}} | grep -wF {{plugin}}
    risk: read-only
source: vmware-tanzu/velero pkg/plugin/clientmgmt/process/registry.go, pkg/cmd/cli/plugin/add.go
references:
  - { title: Velero plugins, url: 'https://velero.io/plugins/' }
examples:
  matches:
    - text: >-
        time="2026-01-05T02:00:07Z" level=error msg="Error getting a backup store" backup-storage-location=backups/main
        error="unable to locate ObjectStore plugin named velero.io/gcp"
      expect: { plugin: velero.io/gcp, namespace: backups }
  ignores: [level=info msg="registering plugin" kind=ObjectStore name=velero.io/gcp]
