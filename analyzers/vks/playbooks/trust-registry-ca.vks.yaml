runOn: supervisor
steps:
  - text: Find the cluster's class, and see which CAs it trusts now.
    command: kubectl -n {{clusterNamespace}} get clusters.cluster.x-k8s.io {{clusterName}} -o
      'jsonpath={.spec.topology.class}{.spec.topology.classRef.name}{"\n"}{.spec.topology.variables[?(@.name=="osConfiguration")].value.trust}{"\n"}'
    risk: read-only
  - text: >-
      Keep a copy of the Cluster's manifest. In its osConfiguration variable, add the CA to trust.additionalTrustedCAs
      as a caCert entry, beside those that are there. Older classes, which have no osConfiguration, have a variable
      named trust instead. Applying the change replaces every node, one at a time.
    risk: disruptive
    byHand: it must be merged with the variables that are there.
