format: 1
id: capi/class-missing
title: The ClusterClass of {{cluster|or:the cluster}}, or one of its templates, cannot be read
severity: error
match:
  - any:
      - failed to retrieve ClusterClass
      - error reading the ClusterClass
      - failed to get ClusterClass
      - but this ClusterClass does not exist
    unless: [context canceled, failed calling webhook, conversion webhook]
    capture: ClusterClass\.cluster\.x-k8s\.io "(?<class>[^"]+)" not found
key: [cluster]
explains: [capi/topology-not-reconciled]
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  Cluster API cannot read the class{{#class}} {{class}}{{/class}} that the Cluster names, or a template of that class.
  Common reasons: the name is misspelt, the object was deleted, or the class is in another namespace: newer VKS classes
  are only in vmware-system-vks-public.
steps:
  - use: capi-list-classes
  - use: capi-save-cluster
  - route: It was deleted
    notOn: [vks, supervisor]
    text: >-
      Apply the class and its templates again, from the files that they were made from. Templates that differ from the
      old ones replace the nodes.
    command: kubectl apply -n {{classNamespace}} -f {{classManifest}}
    risk: disruptive
  - route: Use another class
    text: >-
      Correct the name and namespace of the class in spec.topology. Moving a running cluster to another class replaces
      its nodes.
    risk: disruptive
    byHand: only you know which class was meant.
  - use: capi-await-topology
source: kubernetes-sigs/cluster-api internal/controllers/topology/cluster/cluster_controller.go
examples:
  matches:
    - text: 'failed to retrieve ClusterClass north/basic: ClusterClass.cluster.x-k8s.io "basic" not found'
      expect: { class: class basic }
  ignores:
    - Reconciling ClusterClass
