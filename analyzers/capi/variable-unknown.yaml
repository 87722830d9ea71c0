format: 1
id: capi/variable-unknown
title: The Cluster sets the variable {{variable}}, which its class does not define
severity: error
match:
  - any: [variable is not defined, no definitions found for variable]
    pattern: (?:(?:variables|overrides)\[|for variable ")(?<variable>[A-Za-z][\w-]*)["\]]
    capture: [$cluster-name]
about: none
fallback: true
explains: [kubernetes/webhook-denied-request]
ask: [rightName]
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  The ClusterClass has no variable named {{variable}}, so the request was refused and nothing was changed. The name is
  misspelt (case matters), or belongs to another class.
steps:
  - use: capi-class-variables
  - use: capi-correct-manifest
    with: { wrong: variable, right: rightName }
    values: { key: name }
    text: If the class has no equivalent, remove the variable by hand instead.
source: kubernetes-sigs/cluster-api internal/topology/variables/cluster_variable_validation.go
references:
  - title: Operating a managed Cluster
    url: https://cluster-api.sigs.k8s.io/tasks/experimental-features/cluster-class/operate-cluster
examples:
  matches:
    - text: >-
        The Cluster "fjord" is invalid: spec.topology.variables[vmclas]: Invalid value: "x": variable is not defined
      expect: { variable: vmclas }
  ignores:
    - 'The Cluster "fjord" is invalid: spec.topology.variables[vmClass]: Invalid value: "x": variable is not defined'
