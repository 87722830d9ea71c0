format: 1
id: supervisor/host-has-no-name
title: An ESXi host cannot join the Supervisor, because it calls itself localhost
severity: error
confidence: confirmed
match:
  - all: &words [is not allowed to modify node, localhost]
    pattern: 'node \\*"localhost(?:\.localdomain)?\\*" is not allowed to modify node \\*"(?<host>[\w.-]+)'
    from: spherelet
  # A kubelet wraps the same refusal in words of its own.
  - all: *words
    pattern: '^"?nodes \S+ is forbidden: node \\*"localhost(?:\.localdomain)?\\*" is not allowed to modify node \\*"(?<host>[\w.-]+)'
    confidence: likely
about: none
explains: [kubernetes/node-forbidden, kubernetes/node-name-mismatch, kubernetes/node-registration-failing]
ask: [hostName]
subject: ESXi host {{host}}
cause: >-
  The spherelet's certificate is issued for the host's own name, which was never set, while its Node is named {{host}}
  as in vCenter. Kubernetes lets a node change only itself, so the spherelet exits.
steps:
  - text: Read the host's name.
    command: esxcli system hostname get
    runOn: esxi-host
    risk: read-only
  - text: Set the full name that DNS has for it, in lower case. The host should be in vCenter under that name too.
    command: esxcli system hostname set --fqdn={{hostName}}
    runOn: esxi-host
    risk: changes
  - text: Check that the host becomes a ready node. If it keeps its old certificate, ask Broadcom's support to reissue it.
    command: kubectl wait --for=condition=Ready nodes --all --timeout=15m
    runOn: supervisor
    risk: read-only
source: Public lab notes that quote spherelet.log
examples:
  matches:
    - text: >-
        level=fatal msg="nodes \"192.0.2.21\" is forbidden: node \"localhost\" is not allowed to modify node
        \"192.0.2.21\""
      expect: { host: 192.0.2.21 }
  ignores:
    - 'nodes "worker-2" is forbidden: node "worker-1" is not allowed to modify node "worker-2"'
    - >-
      "Unable to register node with API server" err="nodes \"w-2\" is forbidden: node \"localhost\" is not allowed to
      modify node \"w-2\""
