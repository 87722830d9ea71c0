about: Points one port of a Service to another port of its pods.
optional: [service, serviceNamespace, servicePort, targetPort]
runOn: cluster
text: >-
  Point the Service's port to the number of the port on which its pods listen. It fails for a port that the Service
  lacks.
command: >-
  kubectl get service -n {{serviceNamespace}} {{service}} -o json | jq --argjson port {{servicePort}} --argjson target
  {{targetPort}} 'select(any(.spec.ports[]; .port == $port)) | (.spec.ports[] | select(.port == $port) | .targetPort) =
  $target' | kubectl replace -f -
risk: changes
edits: { kind: Service, name: service, namespace: serviceNamespace }
