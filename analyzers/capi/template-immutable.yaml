format: 1
id: capi/template-immutable
title: '{{kind|or:A machine template}} cannot be changed in place'
severity: error
confidence: confirmed
match:
  - all: [is immutable]
    pattern: (?<kind>\w+(?:Machine|Cluster|ControlPlane)Template) spec\S* (?:field )?is immutable
about: none
subject: '{{kind|or:Machine template}}'
cause: >-
  Cluster API templates are immutable, so the edit was refused. A change is made by creating a new template and
  referring to it.
steps:
  - text: >-
      In the manifest, give the changed template a new name, and put that name in the MachineDeployment, control plane
      or ClusterClass that uses it.
    runOn: workstation
    risk: changes
    byHand: the change belongs in your own manifest.
  - use: capi-check-manifest
  - text: Apply it. Every Machine that uses the template is replaced.
    command: kubectl apply -f {{manifest}}
    risk: disruptive
  - use: capi-await-machines
  - text: Check that the cluster has everything that the manifest says.
    command: kubectl diff -f {{manifest}} > /dev/null
    risk: read-only
source: kubernetes-sigs/cluster-api-provider-vsphere internal/webhooks/vspheremachinetemplate.go
references:
  - title: Updating machine templates
    url: https://cluster-api.sigs.k8s.io/tasks/updating-machine-templates
examples:
  matches:
    - text: >-
        denied the request: VSphereMachineTemplate spec.template.spec field is immutable. Please create a new resource
        instead.
  ignores:
    - 'spec.selector: field is immutable'
