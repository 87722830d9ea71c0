about: Makes TKGI rebuild a cluster's deployment from the current tile and plan.
optional: [cluster]
text: >-
  Upgrade the cluster, once you have a backup of it. It gets the tile's settings and Kubernetes version, its nodes are
  drained and updated in turn, and manual edits to its manifest are lost.
command: tkgi upgrade-cluster {{cluster}} --wait
runOn: tkgi-cli
risk: disruptive
source: pivotal-cf/docs-pks cli/index.html.md.erb
