about: Gives the thumbprint of vCenter to its clients.
optional: [thumbprint, vsphereCluster, vsphereClusterNamespace]
runOn: management-cluster
steps:
  - route: The client is the Cluster API provider
    onlyOn: [cluster-api]
    notOn: [vks, cse]
    text: >-
      Set the confirmed thumbprint in the VSphereCluster. Machine templates that have their own must be copied with the
      new one, which replaces their nodes.
    command: >-
      kubectl patch vsphereclusters.infrastructure.cluster.x-k8s.io {{vsphereCluster}} -n {{vsphereClusterNamespace}}
      --type merge -p '{"spec":{"thumbprint":{{thumbprint|json}} } }'
    risk: changes
    edits: { kind: VSphereCluster, name: vsphereCluster, namespace: vsphereClusterNamespace }
  - route: Another client
    notOn: [supervisor]
    text: >-
      Give the client that thumbprint (the key thumbprint), or the CA of vCenter (ca-file), and restart it. The cloud
      provider keeps them in its cloud config, and the CSI driver in its configuration Secret. Where a package or
      platform writes those, change its settings instead.
    runOn: cluster
    risk: disruptive
    byHand: each client keeps it inside its own configuration file.
  - onlyOn: [supervisor]
    use: ask-supervisor-support
source: kubernetes-sigs/cluster-api-provider-vsphere, VSphereClusterSpec, from memory
