about: Deletes a worker Machine that never became a node, so that a new one bootstraps.
optional: [machine, machineNamespace]
runOn: management-cluster
notOn: [vks, supervisor]
text: >-
  Bootstrap runs only once on a VM. If the Machine is a worker, and kubectl get nodes in its cluster shows no node for
  it, delete it so that a new one is made. Its VM is erased. The command skips a control plane Machine, and one that has
  a node.
command: >-
  out=$(kubectl get machines.cluster.x-k8s.io -n {{machineNamespace}} --field-selector metadata.name={{machine}} -l
  '!cluster.x-k8s.io/control-plane' -o jsonpath='{range .items[*]}worker{.status.nodeRef.name}{end}') && test "$out" =
  worker && kubectl delete machines.cluster.x-k8s.io {{machine}} -n {{machineNamespace}} --wait=false
risk: destructive
