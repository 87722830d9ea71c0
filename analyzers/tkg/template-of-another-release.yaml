format: 1
id: tkg/template-of-another-release
title: VSPHERE_TEMPLATE names an image of another Kubernetes release
severity: error
confidence: confirmed
match:
  - any:
      - TKG CLI will autodetect the correct VM template to use
      - is not associated with TanzuKubernetesRelease
    capture: ['TanzuKubernetesRelease \(?(?<release>v[\w.+-]*\w)']
about: none
priority: 10
explains: [capv/template-not-found]
reach: cluster
subject: Tanzu CLI
cause: >-
  The CLI compares the version in the template's vApp properties, and not its name, with the release{{#release}}
  {{release}}{{/release}}. The setting is left over from another version, or the OVA is another build of the same
  Kubernetes version. Without the setting, the CLI finds the right template itself.
steps:
  - text: Remove the setting from the file, which is kept as a .bak file, and from your shell.
    command: sed -i.bak '/^VSPHERE_TEMPLATE:/d' {{configFile}} && unset VSPHERE_TEMPLATE
    risk: changes
  - use: tkg-check-config
source: vmware-tanzu/tanzu-framework v0.29.0 tkg/vc/helpers.go
examples:
  matches:
    - text: >-
        Error: incorrect VSPHERE_TEMPLATE (/dc/vm/old) specified for the TanzuKubernetesRelease (v1.26.5+vmware.2-tkg.1).
        TKG CLI will autodetect the correct VM template to use, so VSPHERE_TEMPLATE should be removed unless required
      expect: { release: v1.26.5+vmware.2-tkg.1 }
  ignores: [VM Template /dc/vm/new is associated with TanzuKubernetesRelease v1.26.5]
