format: 1
id: cse/entity-type-unavailable
title: The cluster's user cannot see the entity type capvcdCluster{{#version}} {{version}}{{/version}}
severity: error
confidence: confirmed
match:
  - any: [entity type not registered or capvcdCluster rights missing, 'CAPVCD entity type [']
    pattern: not registered
    capture: ['entity at version \[(?<version>[\d.]+)\]']
about: none
explains:
  - cse/cloud-director-error
  - cse/creation-failed
  - cse/cloud-director-login-failed
  - cse/right-missing
subject: Entity type capvcdCluster
cause: >-
  The provider records each cluster as a defined entity, and stops before it builds anything. Cloud Director gives the
  same answer whether the type is not registered at the version that this provider needs, or the user lacks its rights.
  Registering a type makes a rights bundle, which must then be published to the organization.
steps:
  - text: >-
      Run the CSE server's setup for this release, which registers the type. Publish the rights bundle vmware:capvcdCluster
      Entitlement to the organization, and add its rights to the user's role.
    runOn: cloud-director-provider
    risk: changes
    byHand: it needs a provider administrator.
  - use: cse-await-cluster
source: vmware/cluster-api-provider-cloud-director controllers/vcdcluster_controller.go, docs/VCD_SETUP.md
examples:
  matches:
    - text: >-
        capvcdCluster entity type not registered or capvcdCluster rights missing from the user's rolecluster create
        issued with executeWithoutRDE=[false] but unable to create capvcdCluster entity at version [1.3.0]
      expect: { version: 1.3.0 }
  ignores: ['CAPVCD entity type [urn:vcloud:type:vmware:capvcdCluster:1.3.0] is registered']
