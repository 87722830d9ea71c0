about: Finds why a new VM does not join, and says what to fix.
optional: [endpoint]
steps:
  - use: capi-bootstrap-log
  - text: Read the log of the kubelet.
    command: journalctl -u kubelet -n 100 --no-pager
    runOn: new-vm
    risk: read-only
  - text: Check the path to the API server, given as host:port.
    command: curl -ksS --max-time 10 https://{{endpoint}}/healthz
    runOn: new-vm
    risk: read-only
    expect: >-
      ok, or any other HTTP answer. A timeout points to routing, a firewall, the MTU or the load balancer.
  - text: >-
      Fix what these show: DNS, NTP, the MTU, the route to the API address, or access to the registry.
    runOn: network
    risk: changes
    byHand: the network of the nodes is set up outside the cluster.
