format: 1
id: capi/endpoint-unset
title: The cluster has no control plane endpoint
severity: error
confidence: likely
match:
  - any:
      - Cluster does not yet have a ControlPlaneEndpoint defined
      - Waiting for Cluster spec.controlPlaneEndpoint to be set
atLeast: { lasting: 15m }
symptom: true
defaults:
  namespace: [Cluster.namespace]
ask: [address]
lookUp:
  vsphereCluster: >-
    only(resources('Cluster').filter(c, c.metadata.name == values.cluster && c.spec.infrastructureRef.kind ==
    'VSphereCluster').map(c, c.spec.infrastructureRef.name))
subject: Cluster API
cause: >-
  No control plane machine is created until the Cluster has an endpoint. It is normal for a few minutes; after that, the
  infrastructure cluster is not ready or was given no address. On vSphere without a load balancer, you must supply one.
steps:
  - text: See what the infrastructure is waiting for.
    command: clusterctl describe cluster {{cluster}} -n {{namespace}} --show-conditions all
    risk: read-only
  - route: On vSphere, with kube-vip
    notOn: [vks, supervisor, cse]
    text: >-
      Give the VSphereCluster the address that kube-vip serves in the control plane settings: a free one outside the
      DHCP range. An endpoint that is set already is not changed, because certificates and kubeconfigs use it.
    command: >-
      host=$(kubectl get vsphereclusters.infrastructure.cluster.x-k8s.io {{vsphereCluster}} -n {{namespace}} -o
      jsonpath='{.spec.controlPlaneEndpoint.host}') && test -z "$host" && kubectl patch
      vsphereclusters.infrastructure.cluster.x-k8s.io {{vsphereCluster}} -n {{namespace}} --type merge -p
      '{"spec":{"controlPlaneEndpoint":{"host":{{address|json}},"port":6443} } }'
    risk: changes
    edits: { kind: VSphereCluster, name: vsphereCluster, namespace: namespace }
  - route: With a load balancer
    text: Fix the load balancer that should provide the address.
    risk: changes
    byHand: each infrastructure provider gets the address in its own way.
  - text: Check that the Cluster has an endpoint.
    command: >-
      kubectl get clusters.cluster.x-k8s.io {{cluster}} -n {{namespace}} -o jsonpath='{.spec.controlPlaneEndpoint.host}'
      | grep .
    risk: read-only
source: >-
  kubernetes-sigs/cluster-api controlplane/kubeadm/reconcilers/kubeadmcontrolplane/kubeadmcontrolplane_controller.go
examples:
  matches:
    - text: Cluster does not yet have a ControlPlaneEndpoint defined
  ignores: [ControlPlaneEndpoint defined]
