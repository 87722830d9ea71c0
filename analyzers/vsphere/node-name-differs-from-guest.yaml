format: 1
id: vsphere/node-name-differs-from-guest
title: The name of node {{node}} differs from the host name that its VM reports
severity: error
confidence: confirmed
match:
  - all: ['DiscoverNode succeeded, but CACHE missed for node']
    pattern: for node=(?<node>[\w.-]*\w)
key: [node]
about: { kind: Node, name: node }
explains: [capv/cloud-provider-cannot-find-vm, kubernetes/cloud-provider-not-initialising, capi/provider-id-missing]
subject: Node {{node}}
cause: >-
  The cloud provider found the VM, but stores it under the host name that VMware Tools reports, and then looks it up by
  the node's name. The two must be exactly the same. The kubelet makes its name lower case, so an upper-case letter in
  the host name is enough; so is a domain on one side only.
steps:
  - notOn: [talos]
    text: Read the host name.
    command: hostname
    runOn: node
    risk: read-only
  - notOn: [cluster-api, supervisor, tkgi, openshift, talos]
    text: Give the machine the node's name, here and in whatever sets it at boot.
    command: hostnamectl set-hostname {{node}}
    runOn: node
    risk: changes
  - onlyOn: [cluster-api, supervisor, tkgi, openshift, talos]
    use: change-node-setting
    text: The host name must be that of the node.
  - use: check-provider-ids
source: kubernetes/cloud-provider-vsphere pkg/cloudprovider/vsphere/instances.go
examples:
  matches:
    - text: >-
        E0301 10:00:00.000001 1 instances.go:9] DiscoverNode succeeded, but CACHE missed for node=worker-2. If this is a
        Linux VM, hostnames are case sensitive. Make sure they match.
      expect: { command: set-hostname worker-2 }
  ignores:
    - I0301 10:00:00.000001 1 instances.go:9] instances.InstanceID() CACHED with worker-2
