format: 1
id: capv/disk-smaller-than-template
title: The disk size of the nodes is smaller than that of their template
severity: error
confidence: confirmed
match:
  - all: [t resize template disk down]
    capture: 'is larger: (?<kib>\d+)KiB'
explains: [capv/clone-failing, $no-node]
lookUp:
  gib: string((int(values.kib) + 1048575) / 1048576)
  template: >-
    capture(lookup('VSphereMachine', self.metadata['namespace'],
    self.metadata.name).metadata.annotations['cluster.x-k8s.io/cloned-from-name'], '^(?<name>[a-z0-9.-]+)$')
  machineDeployment: self.metadata.labels['cluster.x-k8s.io/deployment-name']
  controlPlane: self.metadata.labels['cluster.x-k8s.io/control-plane-name']
subject: VM {{vm|or:of unknown name}}
cause: >-
  A clone can grow the disk of its template but not shrink it, and diskGiB asks for less than the template has. The
  message gives both sizes in KiB.
steps:
  - text: See the sizes that are asked for.
    command: >-
      kubectl get vspheremachinetemplates -A -o custom-columns=NAME:.metadata.name,GIB:.spec.template.spec.diskGiB
    risk: read-only
  - route: A pool, with no ClusterClass
    notOn: [vks, cse]
    text: Templates cannot be edited, so copy it with a disk of {{gib|or:at least that many}} GiB.
    command: >-
      kubectl get vspheremachinetemplates {{template}} -n {{machineNamespace}} -o json | jq --argjson gib {{gib}}
      '{apiVersion, kind, metadata: {name: "\(.metadata.name)-\($gib)g"}, spec} | .spec.template.spec.diskGiB = $gib' |
      kubectl create -n {{machineNamespace}} -f -
    risk: changes
  - route: A pool, with no ClusterClass
    notOn: [vks, cse]
    text: Make the pool use the copy. Its Machines are replaced.
    command: >-
      kubectl patch machinedeployments.cluster.x-k8s.io {{machineDeployment}} -n {{machineNamespace}} --type merge -p
      '{"spec":{"template":{"spec":{"infrastructureRef":{"name":"{{template}}-{{gib}}g"} } } } }'
    risk: disruptive
    edits: { kind: MachineDeployment, name: machineDeployment, namespace: machineNamespace }
  - route: The control plane, with no ClusterClass
    notOn: [vks, cse]
    text: Templates cannot be edited, so copy it with a disk of {{gib|or:at least that many}} GiB.
    command: >-
      kubectl get vspheremachinetemplates {{template}} -n {{machineNamespace}} -o json | jq --argjson gib {{gib}}
      '{apiVersion, kind, metadata: {name: "\(.metadata.name)-\($gib)g"}, spec} | .spec.template.spec.diskGiB = $gib' |
      kubectl create -n {{machineNamespace}} -f -
    risk: changes
  - route: The control plane, with no ClusterClass
    notOn: [vks, cse]
    text: Make the control plane use the copy. Its Machines are replaced, one at a time.
    command: >-
      kubectl patch kubeadmcontrolplanes.v1beta1.controlplane.cluster.x-k8s.io {{controlPlane}} -n {{machineNamespace}}
      --type merge -p '{"spec":{"machineTemplate":{"infrastructureRef":{"name":"{{template}}-{{gib}}g"} } } }'
    risk: disruptive
    edits: { kind: KubeadmControlPlane, name: controlPlane, namespace: machineNamespace }
  - route: With a ClusterClass
    text: >-
      Raise the disk size in the Cluster's variable to {{gib|or:at least that many}} GiB. The Machines that use it are
      replaced.
    risk: disruptive
    byHand: each class has its own name for that variable.
  - use: capi-await-machines
source: kubernetes-sigs/cluster-api-provider-vsphere pkg/services/govmomi/vcenter/clone.go
examples:
  matches:
    - text: >-
        E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to reconcile VM: can't resize template
        disk down, initial capacity is larger: 41943040KiB > 26214400KiB" VSphereVM="north/fjord-a1"
  ignores:
    - resized template disk
