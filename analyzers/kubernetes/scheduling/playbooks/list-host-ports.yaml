about: Lists the pods that use host ports.
runOn: cluster
text: Find the pods that use host ports.
command: >-
  kubectl get pods -A -o
  'custom-columns=NAMESPACE:.metadata.namespace,NAME:.metadata.name,NODE:.spec.nodeName,PORTS:.spec.containers[*].ports[*].hostPort'
  | grep -v 'none.$'
risk: read-only
