format: 1
id: cse/template-unknown
title: CSE does not have the template that the cluster asks for
severity: error
confidence: confirmed
match:
  - all:
      - Template '
      - not found
    pattern: Template '(?<template>[^']+)' (?:at revision \S+ not found|not found in list)
  - all: [Invalid template, for cluster]
    pattern: Invalid template '(?<template>[^']+)'
  - all: [Default template, not found]
  - any: [No valid K8 templates were found, Template name and revision both must be specified]
about: none
explains: [$request-symptoms]
subject: Container Service Extension
cause: >-
  The name and revision of {{template|or:the template}} are not among those that the server loaded from its catalog at
  startup. It is not installed, was installed after the server started, or the revision differs.
steps:
  - use: cse-list-templates
  - route: Use another template
    text: Use a listed name and revision.
    runOn: vcd-cli
    risk: changes
    byHand: the choice is yours.
  - route: Install it
    use: cse-install-template
    with: { templateName: template }
  - use: cse-check-cluster
source: >-
  vmware/container-service-extension container_service_extension/installer/configure_cse.py,
  rde/backend/cluster_service_1_x.py. Unverified: "Default template", "No valid K8 templates were found"
examples:
  matches:
    - text: "Error: Template 'photon-v2_k8-1.14' at revision 3 not found."
      expect: { value: photon-v2 }
  ignores:
    - Template 'photon-v2' found
