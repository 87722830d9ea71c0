format: 1
id: capv/vcenter-thumbprint-stale
title: The stored thumbprint does not match the certificate of vCenter{{#server}} {{server}}{{/server}}
severity: error
confidence: confirmed
match:
  - all: [thumbprint does not match]
    capture:
      - host "?(?<server>[\w.-]+)(?::\d+)?"? thumbprint
reach: cluster
explains: [$vcenter-symptoms]
about: none
ask: [clientNamespace]
platforms: [$on-vsphere]
subject: vCenter{{#server}} {{server}}{{/server}}
cause: >-
  The client pins the certificate of vCenter{{#server}} {{server}}{{/server}} by its thumbprint, and the server now
  presents another. Usually the certificate was renewed or replaced; a mistyped thumbprint or a proxy in between does
  the same. Every call to vCenter fails.
steps:
  - use: capv-show-thumbprint
  - use: capv-set-thumbprint
  - use: capv-check-client
    values: { errorPattern: 'thumbprint does not match' }
source: vmware/govmomi vim25/soap/client.go
examples:
  matches:
    - text: >-
        E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to create vCenter session: Post
        \"https://vc.north.example/sdk\": host \"vc.north.example:443\" thumbprint does not match \"AA:BB\""
      expect:
        server: vc.north.example:443
  ignores:
    - using thumbprint AA:BB for vc.north.example
