about: Changes an object through the Cluster whose ClusterClass creates it.
takes: [owner, ownerNamespace]
text: >-
  The ClusterClass of Cluster {{owner}} creates it, and would undo a patch at once. So make the change under
  spec.topology of the Cluster, or in its ClusterClass if no field or variable covers it. Machines whose template
  changes are replaced.
command: kubectl edit clusters.cluster.x-k8s.io {{owner}} -n {{ownerNamespace}}
runOn: management-cluster
risk: disruptive
