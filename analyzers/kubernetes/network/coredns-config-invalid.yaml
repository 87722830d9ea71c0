format: 1
id: kubernetes/coredns-config-invalid
title: CoreDNS cannot load its Corefile
severity: error
down: dns
confidence: confirmed
priority: 25
match:
  - all: ['Corefile:', Error during parsing]
    capture: 'Error during parsing: (?<reason>[^\n]{1,120})'
  - all: plugin/forward
    any: [no nameservers found, not an IP address or file]
    capture: 'plugin/forward: (?<reason>[^\n]{1,120})'
explains: [kubernetes/dns-lookup-failing, kubernetes/container-crash-looping]
subject: CoreDNS
cause: >-
  CoreDNS rejects its configuration{{#reason}} ({{reason}}){{/reason}}. The Corefile has a mistake or a plugin that this
  version dropped, such as proxy; "no nameservers found" means that the node's resolv.conf lists no server to forward
  to.
steps:
  - use: change-corefile
    text: Fix what the message reports. At a site with no DNS server, remove the forward line.
  - use: await-coredns
source: coredns/coredns plugin/pkg/parse/host.go, plugin/forward/resolve.go, plugin/forward/setup_test.go
references:
  - {
      title: Debugging DNS resolution,
      url: 'https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/',
    }
examples:
  matches:
    - text: "/etc/coredns/Corefile:10 - Error during parsing: Unknown directive 'proxy'"
    - text: 'plugin/forward: no nameservers found'
  ignores: ['[WARNING] No files matching import glob pattern: custom/*.server']
