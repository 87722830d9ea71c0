format: 1
id: avi/tls-secret-missing
title: AKO cannot read the TLS Secret {{secret}} of an Ingress
severity: warning
match:
  - all: ['msg: secret: ', 'has been deleted, err']
    pattern: 'secret: (?<secret>[a-z0-9.-]+) has been deleted, err: .*not found'
    capture: [$ingress]
key: [namespace, secret]
about: { kind: Ingress, name: ingress, namespace: namespace }
missing: { kind: Secret, name: secret }
ask: [certificateFile, keyFile]
subject: Secret {{secret}}
cause: >-
  AKO says "has been deleted" about any Secret that it cannot find, also one that was never created or is in another
  namespace. Without {{secret}} in the namespace of the Ingress, its host is not served with that certificate.
steps:
  - text: Create the Secret. If cert-manager should create it, fix that Certificate instead.
    command: kubectl create secret tls -n {{namespace}} {{secret}} --cert={{certificateFile}} --key={{keyFile}}
    risk: changes
  - text: Check that it is there.
    command: kubectl get secret -n {{namespace}} {{secret}}
    risk: read-only
source: vmware/load-balancer-and-ingress-services-for-kubernetes internal/nodes/avi_model_l7_translator.go
examples:
  matches:
    - text: 'WARN key: Ingress/shop/web, msg: secret: web-tls has been deleted, err: secret "web-tls" not found'
      expect: { command: '-n shop web-tls' }
  ignores:
    - 'INFO key: Secret/shop/web-tls, msg: secret has been deleted'
