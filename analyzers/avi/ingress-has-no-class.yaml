format: 1
id: avi/ingress-has-no-class
title: AKO ignores Ingress {{ingress}}, which names no class
severity: warning
match:
  - all: [ingress class name not specified for ingress, is not default ingress controller]
    pattern: for ingress (?<ingress>[a-z0-9.-]+) and
    capture: [$ingress]
key: [namespace, ingress]
about: { kind: Ingress, name: ingress, namespace: namespace }
activeWhile: size(self.?status.?loadBalancer.?ingress.orValue([])) == 0
platforms: [$own-ako]
subject: Ingress {{ingress}}
cause: >-
  AKO serves an Ingress with no ingressClassName only while its own class, avi-lb, is the default, and it is not. That
  is correct if another controller is meant to serve this one.
steps:
  - text: If Avi should serve it, give it AKO's class.
    command: kubectl patch ingress -n {{namespace}} {{ingress}} --type=merge -p '{"spec":{"ingressClassName":"avi-lb"}}'
    risk: changes
    edits: { kind: Ingress, name: ingress, namespace: namespace }
  - use: await-ingress-address
source: vmware/load-balancer-and-ingress-services-for-kubernetes internal/lib/lib.go
examples:
  matches:
    - text: >-
        WARN key: Ingress/shop/web, msg: ingress class name not specified for ingress web and ako.vmware.com/avi-lb is
        not default ingress controller
      expect: { command: '-n shop web' }
  ignores:
    - >-
      INFO key: Ingress/shop/web, msg: ingress class name is not specified but ako.vmware.com/avi-lb is default ingress
      controller
