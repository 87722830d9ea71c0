format: 1
id: tkg/cli-version-differs
title: The Tanzu CLI's plugins are for another TKG version than the management cluster
severity: error
confidence: confirmed
match:
  - any:
      - version mismatch between management cluster and cli version
      - TKG version downgrade is not supported
ask: [tkgVersion]
about: none
subject: Tanzu CLI
cause: >-
  The cluster plugins contain the templates of one TKG version, and their minor version must be that of the management
  cluster. The message asks for an upgrade even when it is the CLI that is older. The management cluster itself is not
  the cause.
steps:
  - text: Read the TKG version of the management cluster.
    command: >-
      kubectl get clusters.cluster.x-k8s.io -n tkg-system -o jsonpath='{.items[*].metadata.annotations.TKGVERSION}{"\n"}'
    runOn: management-cluster
    risk: read-only
  - text: >-
      Install the plugins of that version, such as v2.4.1. Before TKG 2.3, install that release's whole CLI instead.
    command: tanzu plugin install --group vmware-tkg/default:{{tkgVersion}}
    risk: changes
  - text: Move aside the compatibility file that the other version left. The CLI downloads it again.
    command: mv ~/.config/tanzu/tkg/compatibility/tkg-compatibility.yaml ~/tkg-compatibility-"$(date +%s)".yaml
    risk: changes
  - use: repeat-operation
source: >-
  vmware-tanzu/tanzu-framework v0.29.0 tkg/client/cluster.go, tkg/client/upgrade_region.go, tkg/tkgconfigbom/bom.go;
  vmware-tanzu/tanzu-cli docs/cli/commands/tanzu_plugin_install.md
examples:
  matches:
    - text: >-
        Error: validation failed: version mismatch between management cluster and cli version. Please upgrade
        your management cluster to the latest to continue
  ignores: [version mismatch between client and server]
