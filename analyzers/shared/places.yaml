# Where steps run. A platform has its own words where the way in differs.

# With kubectl
cluster: the cluster
management-cluster:
  other: the management cluster or Supervisor
  supervisor: the Supervisor
  vks: the Supervisor
  tkg: the management cluster
  cse: the cluster that manages it (a CSE cluster manages itself, once it is built)
workload-cluster: the workload cluster
supervisor: the Supervisor

# In a shell on a node
node:
  other: '{{#node}}node {{node}}{{/node}}{{^node}}the affected node{{/node}}, as root'
  kind: '{{#node}}node {{node}}{{/node}}{{^node}}the affected node{{/node}}, through docker exec'
  minikube: '{{#node}}node {{node}}{{/node}}{{^node}}the affected node{{/node}}, as root through minikube ssh'
  tkgi: '{{#node}}node {{node}}{{/node}}{{^node}}the affected node{{/node}}, as root through bosh ssh'
  openshift: '{{#node}}node {{node}}{{/node}}{{^node}}the affected node{{/node}}, through oc debug and chroot /host, or SSH'
# For commands that need only a node's network, processes or kernel, such as curl, ss and ps.
node-shell:
  other: '{{#node}}node {{node}}{{/node}}{{^node}}the affected node{{/node}}, as root'
  talos: 'a privileged pod on {{#node}}node {{node}}{{/node}}{{^node}}the affected node{{/node}} (kubectl debug node), because Talos has no shell'
every-node: every affected node, as root
control-plane-node:
  other: a control plane node, as root
  supervisor: a Supervisor control plane VM, as root
  tkgi: a master VM, as root through bosh ssh
every-control-plane-node: each control plane node, one at a time, as root
healthy-control-plane-node: a control plane node whose etcd member is healthy, as root
removed-member: the node of the etcd member that was removed, as root
workload-control-plane-node: a control plane node of the workload cluster, as root
management-node: a node of the management cluster or Supervisor
supervisor-vm: a Supervisor control plane VM
new-vm: the new VM, as root by SSH or its console
bosh-instance: '{{instance|or:the affected VM}}, as root through bosh ssh'
bosh-director: the BOSH Director VM
opsman-vm: the Ops Manager VM
vcenter-appliance: the vCenter appliance
esxi-host: each affected ESXi host
cloud-director-cell: each Cloud Director cell
cse-server: the CSE server
reporting-machine: the machine or pod that reports the error

# With a product's command line
workstation: your workstation
same-place: where the failed command ran
bosh-cli: a machine with the BOSH CLI
credhub-cli: a machine logged in to CredHub
om-cli: a machine with om set up for Ops Manager
tkgi-cli: a machine logged in to the TKGI API
govc-cli: a machine with govc, logged in to vCenter
vcd-cli: a machine with vcd-cli, logged in
talosctl: a machine with talosctl (use a node's address if its name does not resolve)
terraform: the machine that runs Terraform, in the folder of this configuration
online-machine: a machine with internet access
registry-client: a machine that reaches the registry
ceph-toolbox: the Ceph toolbox or an admin host

# In a console, or with another team
vsphere-client: the vSphere Client
opsman: Ops Manager
nsx-manager: NSX Manager
avi-controller: the Avi controller
cloud-director: the Cloud Director portal
cloud-director-provider: the Cloud Director provider portal
management-console: the Management Console
bosh-config: the tile, manifest or cloud config
platform: the platform that builds the cluster
source: the manifest, chart or values that it is made from
registry: the registry
network: the network or its services
storage: the storage system
infrastructure: the infrastructure under the nodes
other-system: the system that the error names
vendor-support: the vendor's support
