format: 1
id: capi/provider-id-missing
title: The cloud provider has not set a providerID on {{node|or:a node}}
severity: error
match:
  - all: [providerID is empty]
    capture: '"?node"?="(?<node>[^"]+)"'
explains: [capi/node-never-joined, capi/node-startup-timeout, kubernetes/cloud-provider-not-initialising]
activeWhile: has(self.spec) && self.spec.?providerID.orValue('') == ''
about: { kind: Node, name: node }
subject: Node {{node|or:of unknown name}}
cause: >-
  The Node has joined, but its spec.providerID is empty, so Cluster API cannot match it to its Machine, which stays in
  Provisioning. The cloud controller manager (CPI) sets that field when it initialises a node. Common reasons: it is not
  installed, is failing, or cannot find the VM.
steps:
  - text: See which nodes lack a provider ID, and whether they are still tainted as uninitialized.
    command: >-
      kubectl get nodes -o custom-columns='NAME:.metadata.name,PROVIDER:.spec.providerID,TAINTS:.spec.taints[*].key'
    runOn: workload-cluster
    risk: read-only
  - text: Find the cloud controller manager.
    command: kubectl get pods -A -o wide | grep -E 'cloud-controller|cloud-provider|vsphere-cpi'
    runOn: workload-cluster
    risk: read-only
  - text: Read its log.
    command: kubectl logs -n {{cpiNamespace}} {{cpiPod}} --tail=100
    runOn: workload-cluster
    risk: read-only
  - text: >-
      Install or repair it, in a version that matches Kubernetes. It initialises only nodes whose kubelet registered
      with --cloud-provider=external; others must be replaced.
    runOn: workload-cluster
    risk: changes
    byHand: each infrastructure has its own cloud controller manager.
  - use: capi-await-machines
source: kubernetes-sigs/cluster-api controllers/noderefutil/providerid.go (v0.3)
examples:
  matches:
    - text: >-
        E0301 10:00:00.000001 1 noderef.go:9] "Failed to parse ProviderID" err="providerID is empty" node="fjord-a1"
      expect: { node: fjord-a1 }
  ignores:
    - '"Set Machine''s NodeRef" providerID="vsphere://4211aa00"'
