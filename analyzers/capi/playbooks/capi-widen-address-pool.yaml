about: Adds addresses to a pool of the in-cluster IPAM provider.
optional: [addressRange, globalPool, pool, poolNamespace]
runOn: management-cluster
steps:
  - route: Extend an InClusterIPPool
    text: >-
      Add a range of unused addresses of the same subnet, written as FIRST-LAST. Do not delete a claim whose VM still
      runs.
    command: >-
      kubectl patch inclusterippools {{pool}} -n {{poolNamespace}} --type json -p
      '[{"op":"add","path":"/spec/addresses/-","value":{{addressRange|json}}}]'
    risk: changes
  - route: Extend a GlobalInClusterIPPool
    text: >-
      Add a range of unused addresses of the same subnet, written as FIRST-LAST. Do not delete a claim whose VM still
      runs.
    command: >-
      kubectl patch globalinclusterippools {{globalPool}} --type json -p
      '[{"op":"add","path":"/spec/addresses/-","value":{{addressRange|json}}}]'
    risk: changes
source: kubernetes-sigs/cluster-api-ipam-provider-in-cluster v1alpha2, from memory
