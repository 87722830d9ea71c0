format: 1
id: vks/os-image-ambiguous
title: The OS selector of the Cluster matches more than one image
severity: error
match:
  - all: [Multiple OSImages resolved for]
    capture: (?:Cluster|x-k8s\.io) "(?<cluster>[a-z0-9.-]+)" (?:is invalid|could not be patched)
about: none
ask: [presentSelector, selectorWithVersion]
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  The release has several images that match the annotation run.tanzu.vmware.com/resolve-os-image, typically two versions
  of Ubuntu, and the resolver does not choose between them.
steps:
  - text: List the images, with their operating systems.
    command: kubectl get osimages
    runOn: supervisor
    risk: read-only
  - use: capi-correct-manifest
    with: { wrong: presentSelector, right: selectorWithVersion }
    values: { key: run.tanzu.vmware.com/resolve-os-image }
    text: >-
      Add os-version to the selector, as in os-name=ubuntu,os-version=22.04. For a running cluster, name the version
      that it has, or its nodes are replaced.
source: A third-party Terraform file that quotes the message (repository not identified)
examples:
  matches:
    - text: 'denied the request: Multiple OSImages resolved for Control Plane'
  ignores:
    - OSImage resolved for Control Plane
