format: 1
id: tkgi/in-tree-provider-cannot-update-nodes
title: The in-tree vSphere provider is not allowed to update nodes after the upgrade
severity: error
match:
  - all: [vsphere-legacy-cloud-provider, is forbidden]
    pattern: cannot (?:get|list|patch|update) resource \\*"nodes
about: none
explains: [kubernetes/service-account-forbidden]
subject: ServiceAccount vsphere-legacy-cloud-provider
cause: >-
  From Kubernetes 1.24, the in-tree vSphere provider needs permissions on nodes that an upgrade to TKGI 1.16 does not
  give it. Volumes of the in-tree driver then fail with Multi-Attach errors as pods move, which can stop the upgrade.
steps:
  - text: Create the role.
    command: >-
      kubectl create clusterrole system:serviceaccount:kube-system:vsphere-legacy-cloud-provider --verb=get,list,patch,update
      --resource=nodes
    runOn: cluster
    risk: changes
  - text: Bind it.
    command: >-
      kubectl create clusterrolebinding system:serviceaccount:kube-system:vsphere-legacy-cloud-provider --clusterrole=system:serviceaccount:kube-system:vsphere-legacy-cloud-provider
      --serviceaccount=kube-system:vsphere-legacy-cloud-provider
    runOn: cluster
    risk: changes
  - text: Check the permission.
    command: kubectl auth can-i update nodes --as=system:serviceaccount:kube-system:vsphere-legacy-cloud-provider
    runOn: cluster
    risk: read-only
source: pivotal-cf/docs-pks release-notes.html.md.erb (1.16)
references:
  - title: TKGI 1.16 release notes
    url: >-
      https://docs.vmware.com/en/VMware-Tanzu-Kubernetes-Grid-Integrated-Edition/1.16/tkgi/GUID-release-notes.html
examples:
  matches:
    - text: >-
        nodes "w1" is forbidden: User "system:serviceaccount:kube-system:vsphere-legacy-cloud-provider" cannot
        update resource "nodes" in API group "" at the cluster scope
  ignores:
    - >-
      secrets is forbidden: User "system:serviceaccount:kube-system:vsphere-legacy-cloud-provider" cannot list
      resource "secrets"
