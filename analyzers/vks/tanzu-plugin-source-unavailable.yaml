format: 1
id: vks/tanzu-plugin-source-unavailable
title: The Tanzu CLI cannot read or verify its plugin inventory
severity: error
match:
  - all: [plugins discovery image signature verification failed]
  - all: [plugin-inventory]
    any:
      - unable to fetch the inventory of discovery
      - plugins discovery image resolution failed
      - failed to download OCI image
about: none
platforms: [tkg, vks, supervisor]
subject: Tanzu CLI
cause: >-
  The CLI installs plugins from an inventory image, by default in a public registry, and could not download it or check
  its signature. Common reasons: the registry is unreachable or its CA is not trusted, or the image is a private copy,
  which has no valid signature.
steps:
  - text: See which source is used.
    command: tanzu plugin source list
    runOn: workstation
    risk: read-only
  - text: At an isolated site, first download the plugins elsewhere.
    command: tanzu plugin download-bundle --to-tar plugins.tar.gz
    runOn: online-machine
    risk: changes
  - text: Give the CLI the CA of your registry. Older versions call the flag --ca-certificate.
    command: tanzu config cert add --host {{localRegistry}} --ca-cert {{caFile}}
    runOn: workstation
    risk: changes
  - text: Upload the plugins.
    command: tanzu plugin upload-bundle --tar plugins.tar.gz --to-repo {{localRepository}}
    runOn: workstation
    risk: changes
  - text: Point the CLI at the copy.
    command: tanzu plugin source update default --uri {{inventoryImage}}
    runOn: workstation
    risk: changes
  - text: Check that plugins are found.
    command: tanzu plugin search
    runOn: workstation
    risk: read-only
source: >-
  vmware-tanzu/tanzu-cli pkg/cosignhelper/sigverifier/signature_verification.go, pkg/discovery/oci_dbbacked.go
examples:
  matches:
    - text: '[x] Fatal, plugins discovery image signature verification failed.'
  ignores:
    - '[!] Skipping the plugins discovery image signature verification for "depot.example/plugin-inventory:latest"'
