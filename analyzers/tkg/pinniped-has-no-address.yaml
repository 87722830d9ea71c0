format: 1
id: tkg/pinniped-has-no-address
title: Pinniped's post-deploy job waits for a load balancer address
severity: error
match:
  - all: [the LoadBalancer ingress is not ready]
about: none
atLeast: { lasting: 5m }
symptom: true
explains: [tkg/login-without-pinniped]
reach: cluster
subject: Service pinniped-supervisor
cause: >-
  The job writes the address of the Service pinniped-supervisor into the issuer, its certificate and pinniped-info.
  The Service is of type LoadBalancer and has none, so the Pinniped package does not reconcile and nobody can
  log in through it.
steps:
  - text: See why the Service has no address.
    command: kubectl describe service pinniped-supervisor -n pinniped-supervisor
    runOn: management-cluster
    risk: read-only
  - text: Fix the load balancer of the management cluster, such as AKO.
    runOn: management-cluster
    risk: changes
    byHand: the fix depends on the Service's events.
  - text: Once it has one, delete the failed job. kapp-controller recreates it within a few minutes.
    command: kubectl delete job pinniped-post-deploy-job -n pinniped-supervisor
    runOn: management-cluster
    risk: changes
  - text: Check the package.
    command: >-
      kubectl wait -n tkg-system --for=condition=ReconcileSucceeded packageinstalls.packaging.carvel.dev --all
      --timeout=15m
    runOn: management-cluster
    risk: read-only
source: >-
  vmware-tanzu/tanzu-framework v0.29.0 pinniped-components/post-deploy/pkg/inspect/inspect.go. Unverified: the
  name of the job
examples:
  matches:
    - text: "2026-01-05T02:00:07.000Z\tERROR\tinspect/inspect.go:170\tthe LoadBalancer ingress is not ready\n\
        2026-01-05T02:06:07.000Z\tERROR\tinspect/inspect.go:170\tthe LoadBalancer ingress is not ready\n2026-01-05T02:12:07.000Z\t\
        ERROR\tinspect/inspect.go:170\tthe LoadBalancer ingress is not ready"
  ignores: ["2026-01-05T02:00:07.000Z\tINFO\tthe LoadBalancer ingress is ready"]
