format: 1
id: kubernetes/coredns-upstream-unreachable
title: CoreDNS gets no answer from the upstream DNS server {{upstream}}
severity: error
match:
  - all: plugin/errors
    any: [$unreachable]
    pattern: (?:->|dial (?:udp|tcp) )(?<upstream>[\d.]+|\[[\da-f:]+\]):53\b
    unless: ' HINFO'
  - all: [plugin/errors, ' HINFO']
    any: [$unreachable]
    pattern: (?:->|dial (?:udp|tcp) )(?<upstream>[\d.]+):53\b
    confidence: possible
ask: [knownName]
explains: [kubernetes/dns-lookup-failing]
reach: cluster
subject: Upstream DNS server {{upstream}}
cause: >-
  CoreDNS forwards names outside the cluster to {{upstream}} and gets no reply, so those lookups time out or fail. That
  server is down or cannot be reached from this site, or a firewall or missing NAT stops traffic from pod addresses.
steps:
  - text: Read where CoreDNS forwards to.
    command: kubectl get configmaps -A -o yaml --field-selector metadata.name=coredns
    risk: read-only
    expect: >-
      "forward . /etc/resolv.conf" means the resolvers that the kubelet passes to pods.
  - notOn: [talos]
    text: Ask that server from a node that runs CoreDNS.
    command: nslookup {{knownName}} {{upstream}}
    runOn: node
    risk: read-only
    expect: An answer means that only pod traffic is blocked.
  - route: Forward to another server
    use: change-corefile
    text: Put a server that can be reached in the forward line.
  - route: Open the path
    text: Open port 53 from the pods to that server.
    runOn: network
    risk: changes
    byHand: each site has its own firewall.
  - notOn: [openshift]
    text: Check, five minutes later, that the errors have stopped.
    command: >-
      log=$(kubectl -n kube-system logs -l k8s-app=kube-dns --since=5m --tail=-1) && ! printf '%s\n' "$log" | grep -F
      plugin/errors
    risk: read-only
    expect: It prints nothing.
  - onlyOn: [openshift]
    use: await-coredns
needs:
  - log: coredns
    missing: CoreDNS's log
    collect: kubectl -n kube-system logs -l k8s-app=kube-dns --prefix --tail=20000 > coredns.log
    collectOn:
      openshift: oc -n openshift-dns logs -l dns.operator.openshift.io/daemonset-dns=default -c dns --prefix --tail=20000 > coredns.log
source: coredns/coredns plugin/errors/errors.go; https://github.com/rancher/rancher/issues/10322
references:
  - {
      title: Debugging DNS resolution,
      url: 'https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/',
    }
examples:
  matches:
    - text: '[ERROR] plugin/errors: 2 git.example.net. A: read udp 10.244.0.4:51234->10.0.0.2:53: i/o timeout'
      expect:
        upstream: 10.0.0.2
  ignores: ['[INFO] 10.244.0.9:40122 - 12 "A IN git.example.net. udp 33 false 512" NOERROR']
