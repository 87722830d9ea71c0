format: 1
id: avi/delete-config-on
title: AKO is set to delete its objects in Avi, and creates none
severity: error
confidence: confirmed
match:
  # It is logged as information, and its event is a normal one.
  - any: ['deleteConfig set in configmap, sync would be disabled', AKO has removed all objects from Avi Controller]
clearedBy:
  - any: [DeleteConfig unset in configmap]
about: none
explains: [$no-load-balancer]
reach: cluster
platforms: [$own-ako]
subject: AKO
cause: >-
  With deleteConfig set to true, AKO removes every virtual service of this cluster from Avi and stops syncing. That is
  meant for removing AKO or changing its mode, and TKG sets it while it deletes a cluster. If it is left on, no Service
  or Ingress gets an address.
steps:
  - notOn: [tkg]
    text: If AKO should serve this cluster, turn it off, in the chart's values too. Services may get other addresses than before.
    command: >-
      kubectl patch configmap -n {{akoNamespace}} avi-k8s-config --type=merge -p '{"data":{"deleteConfig":"false"}}'
    risk: changes
  - onlyOn: [tkg]
    text: Unless the cluster is being deleted, set delete_config back to false in the values of its AKO package.
    runOn: management-cluster
    risk: changes
    byHand: the name of the Secret that contains them depends on the kind of cluster.
  - use: check-load-balancers
source: vmware/load-balancer-and-ingress-services-for-kubernetes internal/k8s/ako_init.go, docs/faq.md
examples:
  matches:
    - text: INFO deleteConfig set in configmap, sync would be disabled
    - text: Normal  AKODeleteConfigSet  4m  pod/ako-0  DeleteConfig set in configmap, sync would be disabled
  ignores:
    - Normal  AKODeleteConfigUnset  4m  pod/ako-0  DeleteConfig unset in configmap, sync would be enabled
