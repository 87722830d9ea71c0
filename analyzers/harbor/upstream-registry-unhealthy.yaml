format: 1
id: harbor/upstream-registry-unhealthy
title: Harbor has marked the upstream registry {{upstream}} unhealthy, and does not fetch from it
severity: error
match:
  - all: ['current registry is unhealthy, regID']
    pattern: regID:(?<registryId>\d+), Name:(?<upstream>[^,]+),
key: [upstream]
ask: [harbor]
about: none
explains: [kubernetes/image-not-found]
subject: Harbor registry endpoint {{upstream}}
cause: >-
  Harbor tests each registry endpoint every five minutes. While that test fails, a proxy cache project serves only what
  it already has, and clients are told that other images are not found. The test is sent from the core, with its proxy
  settings, its CAs and the endpoint's stored login.
steps:
  - text: >-
      Test the endpoint. The log of the core then gives the reason. Each curl asks for the password of admin.
    command: >-
      curl -fsS -u admin -X POST -H 'Content-Type: application/json' https://{{harbor}}/api/v2.0/registries/ping
      -d '{"id":{{registryId}} }'
    risk: read-only
  - text: Fix the endpoint's address or login under Registries, or the proxy or CA of the core.
    runOn: registry
    risk: changes
    byHand: the fix depends on the reason.
  - text: Check that it is marked healthy again, which takes up to five minutes.
    command: >-
      curl -fsS -u admin https://{{harbor}}/api/v2.0/registries/{{registryId}} | grep -E '"status": ?"healthy"'
    risk: read-only
source: goharbor/harbor src/server/middleware/repoproxy/proxy.go, src/controller/registry/controller.go
examples:
  matches:
    - text: >-
        2026-01-05T02:00:07Z [ERROR] [/server/middleware/repoproxy/proxy.go:413]: current registry is unhealthy,
        regID:3, Name:hub, Status: unhealthy
      expect: { upstream: hub }
  ignores: [Start regular health check for registries with interval 5m0s]
