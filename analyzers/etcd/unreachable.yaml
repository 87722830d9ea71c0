format: 1
id: etcd/unreachable
title: etcd{{#endpoint}} at {{endpoint}}{{/endpoint}} does not answer its clients
severity: error
down: etcd
fallback: true
symptom: true
match:
  - any: [$unreachable]
    pattern: dial tcp (?<endpoint>[\w.-]+:2379)\b
  - any:
      - '[-]etcd failed'
      - Unable to create storage backend
      - error creating storage factory
      - 'Error creating leases: error creating storage'
      - etcd cluster is unavailable or misconfigured
about: none
explains: [kubernetes/api-server-unreachable, kubernetes/container-crash-looping]
subject: etcd{{#endpoint}} {{endpoint}}{{/endpoint}}
cause: >-
  The API server or another client cannot connect to etcd, and the API server cannot run without it. etcd is down or
  restarting, has no quorum, or listens on an address other than the one in --etcd-servers.
steps:
  - { use: component-status, values: { component: etcd } }
  - { use: component-log, values: { component: etcd }, notOn: [managed] }
  - text: Fix what the log names. If etcd has no log at all, see whether its manifest or service is still in place.
    risk: changes
    byHand: the message says only that etcd did not answer, not why.
    notOn: [managed, supervisor]
  - { use: ask-supervisor-support, onlyOn: [supervisor] }
  - use: check-etcd
source: >-
  kubernetes/kubernetes v1.34.3 (kube-apiserver); etcd 3.4.16. Unverified: "[-]etcd failed", "Unable to create storage
  backend", "Error creating leases: error creating storage".
examples:
  matches:
    - text: >-
        W0302 09:10:11.000000 1 logging.go:59] grpc: addrConn.createTransport failed to connect. Err: connection
        error: desc = "transport: Error while dialing: dial tcp 127.0.0.1:2379: connect: connection refused"
  ignores: ['[+]etcd ok', 'dial tcp 127.0.0.1:23790: connect: connection refused']
