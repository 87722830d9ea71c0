format: 1
id: capi/variable-field-unknown
title: A variable of the Cluster has a key that its class does not know
severity: error
confidence: confirmed
match:
  - all: [are not specified in the variable schema of variable]
    capture:
      - schema of variable "(?<variable>[^"]+)"
      - '"(?<fields>[^"]+)" field\(s\)'
      - $cluster-name
about: none
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  The value of {{variable|or:a variable}} contains {{fields|or:a key}}, which is not in the schema of the ClusterClass.
  The key is misspelt, indented under the wrong parent, or belongs to another version of the class.
steps:
  - text: Read the schemas of the class.
    command: >-
      kubectl get clusterclasses.cluster.x-k8s.io {{class}} -n {{classNamespace}} -o jsonpath='{.status.variables}'
    risk: read-only
  - text: Correct or remove the key.
    runOn: workstation
    risk: changes
    byHand: the change belongs in your own manifest.
  - use: capi-check-manifest
source: kubernetes-sigs/cluster-api internal/topology/variables/cluster_variable_validation.go
references:
  - title: Operating a managed Cluster
    url: https://cluster-api.sigs.k8s.io/tasks/experimental-features/cluster-class/operate-cluster
examples:
  matches:
    - text: >-
        The Cluster "fjord" is invalid: failed validation: "ntp.server" field(s) are not specified in the variable
        schema of variable "osConfiguration"
      expect: { field: ntp.server }
  ignores:
    - 'The Cluster "fjord" is invalid: unknown field "spec.topolgy"'
