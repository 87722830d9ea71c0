about: Saves a Cluster to a private file, and fails unless that worked.
optional: [cluster, namespace]
runOn: management-cluster
text: Save the Cluster as it is. The file can contain secrets, so keep it private.
command: >-
  (umask 077; f=cluster-{{cluster}}-"$(date +%s)".yaml; kubectl get clusters.cluster.x-k8s.io {{cluster}} -n
  {{namespace}} -o yaml > "$f" && test -s "$f" && echo "$f")
risk: read-only
