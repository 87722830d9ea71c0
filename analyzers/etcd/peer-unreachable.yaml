format: 1
id: etcd/peer-unreachable
title: An etcd member cannot reach its peer{{#peer}} {{peer}}{{/peer}}
severity: error
match:
  - any:
      - prober detected unhealthy status
      - failed to reach the peer URL
      - health check for peer
      - failed to reach the peerURL
    unless: [x509]
    capture: (?:dial tcp |https://)(?<peer>[\w.-]+:\d+)
about: none
explains: [etcd/requests-timing-out]
ask: [memberNode]
subject: etcd member {{peer|or:of unknown address}}
cause: >-
  The member{{#peer}} at {{peer}}{{/peer}} does not answer its peers. It is down, its peer port is blocked, or its
  machine was removed or changed address while it is still listed as a member. The cluster works only while a majority
  is left.
steps:
  - use: etcd-members
  - text: Try the peer port.
    command: curl -k -m 5 https://{{peer}}/version
    risk: read-only
    expect: A TLS error means that the port is open; refused or timed out, that it is not.
    notOn: [talos, managed]
  - route: The machine still exists
    text: Start that member, or open its port. Do not restart another member meanwhile.
    runOn: infrastructure
    risk: changes
    byHand: the cause is in that machine or the network.
  - { route: It is permanently gone, use: snapshot-etcd }
  - { route: It is permanently gone, use: remove-etcd-member, notOn: [cluster-api] }
  - { route: It is permanently gone, use: replace-node, with: { node: memberNode }, onlyOn: [cluster-api] }
  - use: check-etcd
source: etcd-io/etcd server/etcdserver/api/rafthttp/probing_status.go, server/etcdserver/cluster_util.go; etcd 3.4.16
examples:
  matches:
    - text: >-
        {"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"91bc3c398fb3c146","error":"dial tcp
        10.0.4.12:2380: connect: no route to host"}
      expect:
        peer: 10.0.4.12:2380
  ignores: ['{"level":"info","msg":"peer became active","peer-id":"91bc3c398fb3c146"}']
