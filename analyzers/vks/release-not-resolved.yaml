format: 1
id: vks/release-not-resolved
title: No Kubernetes release and image match the version that the Cluster asks for
severity: error
confidence: confirmed
match:
  - any:
      - could not resolve TKR/OSImage for
      - could not resolve KR/OSImage for
      - unable to find a compatible full version matching
    unless: [Multiple OSImages]
    capture:
      - "k8sVersionPrefix: '(?<version>[^']+)'"
      - (?:Cluster|x-k8s\.io) "(?<cluster>[a-z0-9.-]+)" (?:is invalid|could not be patched)
about: none
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  The version{{#version}} {{version}}{{/version}} and the OS selector of the Cluster match no release that is ready and
  compatible. Common reasons: the content library lacks that image or has not synchronised, the release is not
  compatible with this version of VKS, or the version or the resolve-os-image annotation is mistyped.
steps:
  - text: List the releases.
    command: kubectl get tanzukubernetesreleases
    runOn: supervisor
    risk: read-only
    expect: The version must be READY and COMPATIBLE.
  - text: List the images, with their operating systems.
    command: kubectl get osimages
    runOn: supervisor
    risk: read-only
  - route: Synchronise the library
    text: If the library is subscribed and lacks the release, synchronise it.
    command: govc library.sync {{library}}
    runOn: govc-cli
    risk: changes
  - route: Choose or import a release
    text: Use a listed version and OS, or add the release to the content library.
    runOn: vsphere-client
    risk: changes
    byHand: only you can choose the release, or bring it to the site.
  - use: capi-check-manifest
source: >-
  vmware-tanzu/tanzu-framework tkr/webhook/cluster/tkr-resolver/cluster/cluster.go (v0.28.0). Unverified: "could not
  resolve KR/OSImage for", "unable to find a compatible full version matching"
examples:
  matches:
    - text: >-
        denied the request: could not resolve TKR/OSImage for controlPlane, machineDeployments: [a], query:
        {controlPlane: {k8sVersionPrefix: 'v1.99.1'}}
      expect: { version: v1.99.1 }
  ignores:
    - resolved TKR v1.31.1
