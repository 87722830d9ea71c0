format: 1
id: avi/pod-range-unknown
title: AKO cannot find the pod CIDR of {{#node}}node {{node}}{{/node}}{{^node}}a node{{/node}}, so Avi gets no route to its pods
severity: error
match:
  - any: [Error in fetching Pod CIDR]
    capture: Pod CIDR (?:for|from NodeSpec) (?<node>[a-z0-9][\w.-]*\w)
# A node that has just joined has no range for a moment.
atLeast: { lasting: 10m }
about: none
platforms: [$own-ako]
ask: [cniPlugin]
subject: AKO
cause: >-
  In ClusterIP mode AKO gives Avi a route to each node's pods, and pool members without a route are down. It reads the
  range from the Node's podCIDR, unless its setting cniPlugin names a plugin that keeps ranges elsewhere. It found none
  where it looked.
steps:
  - text: See whether the nodes have pod CIDRs.
    command: kubectl get nodes -o custom-columns=NAME:.metadata.name,RANGE:.spec.podCIDR
    risk: read-only
  - use: change-ako-setting
    text: If the cluster's plugin keeps its own (calico, cilium, openshift or ovn-kubernetes), set its name.
    with: { newValue: cniPlugin }
    values: { chartKey: AKOSettings.cniPlugin, configPath: /spec/extraConfigs/cniPlugin }
  - use: restart-ako
  - text: Check that it finds every range.
    command: >-
      out=$(kubectl logs -n {{akoNamespace}} ako-0 --all-containers) && ! printf '%s\n' "$out" | grep 'fetching Pod
      CIDR'
    risk: read-only
source: >-
  vmware/load-balancer-and-ingress-services-for-kubernetes internal/lib/dynamic_client.go,
  internal/nodes/avi_vrf_translator.go
examples:
  matches:
    - text: |
        2025-03-04T09:00:00.000Z	ERROR	nodes/avi_vrf_translator.go:9	Error in fetching Pod CIDR for worker-3: podcidr not found
        2025-03-04T09:30:00.000Z	ERROR	nodes/avi_vrf_translator.go:9	Error in fetching Pod CIDR for worker-3: podcidr not found
      expect: { node: worker-3 }
  ignores:
    - |
      2025-03-04T09:00:00.000Z	ERROR	nodes/avi_vrf_translator.go:9	Error in fetching Pod CIDR for worker-3: podcidr not found
      2025-03-04T09:30:00.000Z	INFO	k8s/ako_init.go:9	Full sync done
