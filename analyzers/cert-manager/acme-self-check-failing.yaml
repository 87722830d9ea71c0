format: 1
id: cert-manager/acme-self-check-failing
title: cert-manager's self check of an ACME {{type}} challenge fails
severity: error
confidence: likely
match:
  - all: ['challenge propagation:']
    pattern: '(?i)Waiting for (?<type>HTTP-01|DNS-01) challenge propagation: (?<detail>[^\n]{1,240})'
  - all: [propagation check failed]
    pattern: (?<detail>wrong status code[^"\n]*|failed to perform self check[^\n]{1,200}|did not get expected response)
    set:
      type: HTTP-01
  - all: [propagation check failed]
    pattern: (?<detail>DNS record for \S+ not yet propagated)
    set:
      type: DNS-01
key: [type]
explains: [cert-manager/certificate-not-issued]
lookUp:
  controller: >-
    only(resources('Deployment').filter(d, d.metadata.name.endsWith('cert-manager')).map(d, d.metadata.name))
  controllerNamespace: >-
    only(resources('Deployment').filter(d, d.metadata.name.endsWith('cert-manager')).map(d, d.metadata.namespace))
ask: [nameserver]
subject: An ACME challenge
cause: >-
  cert-manager checks a challenge itself before it asks the authority to, and the certificate stays pending while that
  fails: {{detail}}. A few minutes of this are normal. For HTTP-01, the name must resolve and route from inside the
  cluster to the solver's ingress on port 80, which a wrong ingress class, split DNS or a firewall without hairpin NAT
  prevents. For DNS-01, the TXT record must be visible to the resolvers that cert-manager uses.
steps:
  - text: See each challenge's domain and reason.
    command: kubectl get challenges.acme.cert-manager.io -A -o wide
    risk: read-only
  - text: For HTTP-01, check that the solver's Ingress has the right class and an address.
    command: kubectl get ingresses -A -l acme.cert-manager.io/http01-solver=true
    risk: read-only
  - route: The name points to the wrong place
    text: Correct the solver's ingress class, the DNS record or the route.
    runOn: network
    risk: changes
    byHand: the fault may be in any of them.
  - route: The site has split DNS
    text: >-
      Make cert-manager check DNS-01 records only at a server that sees the public zone, given as ADDRESS:53. This
      replaces its pod.
    command: >-
      kubectl patch -n {{controllerNamespace}} deployment/{{controller}} --type json -p
      '[{"op":"add","path":"/spec/template/spec/containers/0/args/-","value":"--dns01-recursive-nameservers-only"},{"op":"add","path":"/spec/template/spec/containers/0/args/-","value":"--dns01-recursive-nameservers={{nameserver}}"}]'
    risk: disruptive
    edits: { kind: Deployment, name: controller, namespace: controllerNamespace }
  - use: await-certificates
source: 'cert-manager/cert-manager pkg/controller/acmechallenges/readiness.go. Unverified: "propagation check failed".'
references:
  - title: Troubleshooting ACME certificates
    url: https://cert-manager.io/docs/faq/acme/
examples:
  matches:
    - text: "Reason: Waiting for HTTP-01 challenge propagation: wrong status code '404', expected '200'"
      expect:
        detail: '404'
    - text: >-
        E0412 08:15:02.114923 1 sync.go:190] "propagation check failed" err="DNS record for \"shop.example.net\"
        not yet propagated"
      expect:
        type: DNS-01
  ignores:
    - >-
      Normal  DomainVerified  9s  cert-manager  Domain "shop.example.net" verified with "HTTP-01" validation
