format: 1
id: csi/node-vm-not-found
title: The CSI driver cannot find the VM of {{#node}}node {{node}}{{/node}}{{^node}}a node{{/node}}
severity: error
confidence: confirmed
match:
  - any: [failed to find VirtualMachine for node]
    unless: [incorrect user name or password, NoPermission, 'x509:', dial tcp]
    capture: 'for node: ?\\?"(?<node>[\w.-]+)'
key: [node]
ask: [staleNode]
subject: Node {{node|or:without a VM}}
cause: >-
  vCenter shows the driver no VM for node {{node|or:of this attachment}}, so volumes are neither attached to it nor
  detached from it. Look for a VM that was deleted or re-created while its Node remained, is outside the configured
  datacenters, or is hidden from the driver's account. Newer drivers name the node by its VM's UUID.
steps:
  - text: List the nodes with their VMs' UUIDs.
    command: kubectl get nodes -o
      custom-columns=NAME:.metadata.name,PROVIDER:.spec.providerID,UUID:.status.nodeInfo.systemUUID
    risk: read-only
  - text: Look for that VM, and check that the driver's account can see it.
    runOn: vsphere-client
    risk: read-only
  - route: The VM exists
    use: change-vsphere-csi-config
    text: Correct the driver's datacenters, unless it is the account's permissions that hide the VM.
  - route: The VM exists
    use: restart-vsphere-csi
  - route: The VM is gone
    notOn: [cluster-api, supervisor, tkgi, openshift]
    text: >-
      Once vCenter shows that the VM is gone, and not only powered off or moved, remove its Node. Its pods are deleted
      with it. For a control plane node, first check that etcd keeps its quorum.
    command: kubectl delete node {{staleNode}}
    risk: destructive
  - route: The VM is gone
    onlyOn: [cluster-api, supervisor, tkgi, openshift]
    use: replace-node
    with: { node: staleNode }
    text: First see in vCenter that the VM is gone.
  - use: check-attachments
source: kubernetes-sigs/vsphere-csi-driver pkg/csi/service/vanilla/controller.go
examples:
  matches:
    - text: >-
        Warning  FailedAttachVolume  20s (x8 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume
        "ledger-pv" : rpc error: code = Internal desc = failed to find VirtualMachine for node:"worker-3". Error: node
        wasn't found
      expect:
        n: worker-3
  ignores:
    - Normal  SuccessfulAttachVolume  5s  attachdetach-controller  AttachVolume.Attach succeeded for volume "ledger-pv"
