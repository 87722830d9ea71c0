format: 1
id: vks/extension-certificate-stale
title: Cluster API does not accept the certificate of the runtime extension
severity: error
match:
  - all: ['x509: ']
    any: [failed to call extension handler, failed to call DiscoverVariables for patch, failed to discover extension]
reach: cluster
explains: [capi/topology-not-reconciled, capi/class-not-reconciled, vks/webhook-class-view-stale]
platforms: [cluster-api, supervisor]
subject: Runtime extension
cause: >-
  The runtime extension serves a certificate that has expired or is not signed by the CA that Cluster API has for it. On
  VKS this follows a renewal or an upgrade, after which the pod keeps serving the old one. No ClusterClass that uses the
  extension is reconciled, so clusters cannot be created or changed.
steps:
  - use: capi-find-controller
  - text: Check that the certificates themselves were renewed.
    command: kubectl get certificates.cert-manager.io -n {{controllerNamespace}}
    risk: read-only
    expect: READY is True. If not, repair cert-manager first.
  - use: vks-restart-controller
    values: { controller: runtime-extension-controller-manager }
  - use: vks-restart-controller
    values: { controller: capi-controller-manager }
  - text: >-
      Check that the class has its variables again. The condition has one name in v1beta1, and another in v1beta2.
    command: >-
      kubectl get clusterclasses.cluster.x-k8s.io {{class}} -n {{classNamespace}} -o jsonpath='{range
      .status.conditions[*]}{.type}={.status}{"\n"}{end}' | grep -E '^Variables(Reconciled|Ready)=True'
    risk: read-only
source: >-
  kubernetes-sigs/cluster-api internal/controllers/clusterclass/clusterclass_controller.go,
  internal/runtime/client/client.go
examples:
  matches:
    - text: >-
        E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to call extension handler
        \"generate-patches.ext\": http call failed: Post \"https://ext.ops.svc:443/hooks\": x509: certificate signed
        by unknown authority" Cluster="north/fjord"
  ignores:
    - 'E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to call extension handler
      \"generate-patches.ext\": http call failed: Post \"https://ext.ops.svc:443/hooks\": connection refused"
      Cluster="north/fjord"'
