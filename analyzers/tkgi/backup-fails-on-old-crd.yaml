format: 1
id: tkgi/backup-fails-on-old-crd
title: Velero cannot back up the custom resource definition {{crd}}
severity: warning
match:
  - all: [error fetching v1beta1 version of]
    pattern: 'v1beta1 version of (?<crd>[\w.-]*\w): the server could not find'
key: [crd]
about: none
subject: CustomResourceDefinition {{crd}}
cause: >-
  The definition was made before Kubernetes 1.22, and still has traces of v1beta1 such as spec.preserveUnknownFields:
  true. Velero therefore asks for it in that version, which the cluster no longer serves, and the backup is only partly
  done. Upgraded TKGI clusters have this for NCP's definitions, also with backups by Tanzu Mission Control.
steps:
  - text: See whether the old field is set.
    command: kubectl get customresourcedefinition {{crd}} -o jsonpath='{.spec.preserveUnknownFields}{"\n"}'
    runOn: cluster
    risk: read-only
  - text: >-
      Upgrade Velero, or ask the definition's owner to publish it as v1. Do not just set the field to false: fields that
      its schema lacks would be dropped from every object.
    runOn: cluster
    risk: changes
    byHand: the definition belongs to another product.
  - text: Take the backup again, and check that it is Completed.
    runOn: same-place
    risk: read-only
source: >-
  pivotal-cf/docs-pks release-notes.html.md.erb (1.20); vmware-tanzu/velero pkg/backup/actions/remap_crd_version_action.go
references:
  - title: TKGI 1.16 release notes
    url: >-
      https://docs.vmware.com/en/VMware-Tanzu-Kubernetes-Grid-Integrated-Edition/1.16/tkgi/GUID-release-notes.html
examples:
  matches:
    - text: >-
        error executing custom action (groupResource=customresourcedefinitions.apiextensions.k8s.io, namespace=,
        name=nsxlocks.nsx.vmware.com): rpc error: code = Unknown desc = error fetching v1beta1 version of nsxlocks.nsx.vmware.com:
        the server could not find the requested resource
      expect: { crd: nsxlocks.nsx.vmware.com }
  ignores: ['error fetching v1beta1 version of a.example.com: context deadline exceeded']
