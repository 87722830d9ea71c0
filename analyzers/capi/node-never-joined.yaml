format: 1
id: capi/node-never-joined
title: The VM of {{machine|or:a Machine}} has not joined the cluster as a node
severity: error
match:
  - any:
      - Waiting for a Node with spec.providerID
      - Waiting for a node with matching ProviderID to exist
      - no matching Node for Machine
      - cannot assign NodeRef to Machine
      - Infrastructure provider reporting spec.providerID, Kubernetes node is not yet available
      - cannot find node with matching ProviderID
atLeast: { lasting: 15m }
symptom: true
subject: Machine {{machine|or:of unknown name}}
cause: >-
  The VM exists, but no Node with its provider ID has registered. Common reasons: bootstrap failed on it, usually for
  lack of DNS, time, a registry or a path to the API address, or the Node is there and the cloud provider has not given
  it a providerID.
steps:
  - text: See whether the Node exists, and whether it has a provider ID.
    command: kubectl get nodes -o custom-columns=NAME:.metadata.name,PROVIDER:.spec.providerID
    runOn: workload-cluster
    risk: read-only
    expect: If it is listed without one, repair the cloud controller manager and skip the rest.
  - use: capi-fix-bootstrap
  - use: capi-replace-unjoined
  - use: capi-await-machines
source: >-
  kubernetes-sigs/cluster-api controlplane/kubeadm/internal/workload_cluster_conditions.go,
  internal/controllers/machine/machine_controller_noderef.go. Unverified: "cannot assign NodeRef to Machine",
  "Infrastructure provider reporting spec.providerID, Kubernetes node is not yet available"
references: [{ title: Troubleshooting Cluster API, url: 'https://cluster-api.sigs.k8s.io/user/troubleshooting' }]
examples:
  matches:
    - text: '* NodeHealthy: Waiting for a Node with spec.providerID vsphere://4211aa00 to exist'
  ignores:
    - Infrastructure provider reporting spec.providerID, Kubernetes node is now available
