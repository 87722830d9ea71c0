format: 1
id: tkg/no-compatible-release
title: None of the listed Kubernetes releases is compatible with the management cluster
severity: warning
resources:
  - kind: TanzuKubernetesRelease
    when: >-
      has(self.columns.ACTIVE) && !has(self.columns.READY) && self.columns.COMPATIBLE == 'False' && size(resources('TanzuKubernetesRelease'))
      > 1 && resources('TanzuKubernetesRelease').all(it, condition(it, 'Compatible').status == 'False')
    cite: [columns.COMPATIBLE]
about: none
symptom: true
subject: Kubernetes releases
cause: >-
  Clusters are created and upgraded only with a compatible release. Older ones are incompatible in any healthy system,
  but here all that are listed are. The management cluster learns which ones are compatible from the image
  tkr-compatibility, so in an air-gapped registry that image must be as new as the management cluster.
steps:
  - text: >-
      Read the log of the controller that fetches them. Before TKG 2 it is tkr-controller-manager in tkr-system.
    command: kubectl logs -n tkg-system deployment/tkr-source-controller-manager --tail=100
    runOn: management-cluster
    risk: read-only
  - text: Copy the images of this TKG version to your registry, tkr-compatibility and tkr-bom among them.
    runOn: registry
    risk: changes
    byHand: they must be brought to the site.
  - text: Check that a release is compatible.
    command: >-
      kubectl get tanzukubernetesreleases -o jsonpath='{.items[*].status.conditions[?(@.type=="Compatible")].status}'
      | grep -w True
    runOn: management-cluster
    risk: read-only
source: >-
  vmware-tanzu/tanzu-framework v0.29.0 tkr/controller/tkr-source/compatibility/reconciler.go, cmd/cli/plugin/tkr/v1alpha3/get_tkr.go
examples:
  matches:
    - text: |2-
          NAME                      VERSION                 COMPATIBLE  ACTIVE
          v1.25.7---vmware.2-tkg.1  v1.25.7+vmware.2-tkg.1  False       True
          v1.26.5---vmware.2-tkg.1  v1.26.5+vmware.2-tkg.1  False       True
  ignores:
    - |2-
        NAME                      VERSION                 COMPATIBLE  ACTIVE
        v1.25.7---vmware.2-tkg.1  v1.25.7+vmware.2-tkg.1  False       True
        v1.26.5---vmware.2-tkg.1  v1.26.5+vmware.2-tkg.1  True        True
