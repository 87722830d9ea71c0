format: 1
id: capi/version-downgrade-refused
title: The change was refused because it lowers the Kubernetes version
severity: error
confidence: confirmed
match:
  - all: [version cannot be decreased from]
    capture:
      - from "(?<from>[^"]+)" to "(?<to>[^"]+)"
      - $cluster-name
about: none
defaults:
  namespace: [Cluster.namespace]
lookUp:
  older: >-
    values.to.startsWith('v') ? values.to : 'v' + values.to
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  A cluster cannot be downgraded, and the request asks for {{to|or:an older version}} while it has {{from|or:a newer
  one}}. Often an old manifest was applied again after an upgrade made elsewhere. Nothing was changed.
steps:
  - use: capi-cluster-version
  - use: capi-correct-manifest
    with: { wrong: older, right: version }
    values: { key: version }
    text: To really go back, build a new cluster and move the workloads.
source: kubernetes-sigs/cluster-api internal/webhooks/cluster.go (v1.10.0)
examples:
  matches:
    - text: 'The Cluster "fjord" is invalid: version cannot be decreased from "1.31.1" to "1.29.4"'
  ignores:
    - 'The Cluster "fjord" is invalid: version cannot be increased from "1.29.4" to "1.31.1"'
