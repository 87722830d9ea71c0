format: 1
id: tkg/plugin-registry-not-allowed
title: The Tanzu CLI does not allow plugins from {{registry}}
severity: error
confidence: confirmed
match:
  - all: [untrusted registry detected with image]
    pattern: with image \\*"(?<registry>[^/"]+)
about: none
platforms: [tkg, vks, supervisor]
subject: Tanzu CLI
cause: >-
  This is a list of registry names in the CLI, and is unrelated to certificates. A plugin's image is in a registry that
  is not on it, such as when a management cluster points at a private one.
steps:
  - text: If you trust that registry, allow it. This replaces an earlier value; several are separated by commas.
    command: tanzu config set env.ALLOWED_REGISTRY {{registry}}
    risk: changes
  - use: repeat-operation
source: vmware-tanzu/tanzu-cli pkg/pluginmanager/manager.go, pkg/config/defaults.go
examples:
  matches:
    - text: >-
        Error: "cluster" plugin pre-download verification failed: untrusted registry detected with image "reg.example.com/tkg/cluster:v0.28.0".
        Allowed registries are [projects.registry.vmware.com/]
      expect: { registry: reg.example.com }
  ignores: [trusted registry used for image "reg.example.com/a"]
