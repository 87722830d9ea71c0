format: 1
id: capi/feature-gate-off
title: 'The manifest uses a Cluster API feature that is disabled{{#gate}}: {{gate}}{{/gate}}'
severity: error
confidence: confirmed
match:
  - all: [feature flag is enabled]
    unless: [RuntimeSDK]
    pattern: only if the (?<gate>\w+) feature flag is enabled
subject: Cluster API
cause: >-
  The webhook refuses the object because the controllers were installed without the feature gate {{gate}}. clusterctl
  sets gates from variables, such as CLUSTER_TOPOLOGY=true, only when it installs or upgrades.
steps:
  - use: capi-enable-gate
  - use: capi-check-manifest
source: kubernetes-sigs/cluster-api controlplane/kubeadm/webhooks/admission/kubeadmcontrolplanetemplate.go
examples:
  matches:
    - text: 'spec: Forbidden: can be set only if the ClusterTopology feature flag is enabled'
      expect: { value: ClusterTopology }
  ignores: [the feature flag is enabled]
