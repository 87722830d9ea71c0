format: 1
id: avi/host-path-claimed-twice
title: Several Ingresses use {{hostPath}}
severity: warning
confidence: confirmed
match:
  - all: [Duplicate entries found for hostpath, in ingresses]
    pattern: 'hostpath [^\s:]+: (?<hostPath>\S+) in ingresses: (?<ingresses>\[[^\]\n]{1,300}\])'
key: [hostPath]
about: none
ask: [unusedIngress, unusedNamespace]
subject: Host and path {{hostPath}}
cause: >-
  Avi can send one host and path to only one pool, and {{ingresses}} all name {{hostPath}}. Requests may go to the wrong
  application, and deleting one of the Ingresses can disturb the other.
steps:
  - use: save-object
    text: Agree with their owners which one to remove.
    with: { name: unusedIngress, objectNamespace: unusedNamespace }
    values: { kind: Ingress }
  - text: Delete it, or if it has other paths, remove only this one. Everything that it routes stops being served.
    command: kubectl delete ingress -n {{unusedNamespace}} {{unusedIngress}}
    risk: destructive
  - text: Check that the right application answers at {{hostPath}}.
    runOn: workstation
    risk: read-only
source: vmware/load-balancer-and-ingress-services-for-kubernetes internal/nodes/validator.go
examples:
  matches:
    - text: >-
        Warning  DuplicateHostPath  8s  avi-kubernetes-operator  Duplicate entries found for hostpath shop/web:
        shop.example.net/cart in ingresses: ["shop/web","shop/web-old"]
      expect: { other: shop/web-old }
  ignores:
    - Normal  Synced  6s  avi-kubernetes-operator  Added virtualservice fjord--Shared-L7-2 for shop.example.net
