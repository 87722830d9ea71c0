format: 1
id: kubernetes/sysctl-forbidden
title: The kubelet does not allow the unsafe sysctl {{sysctl|or:that the pod sets}}
severity: error
confidence: confirmed
match:
  - any: [SysctlForbidden, forbidden sysctl]
    capture: ['sysctl: \\*"(?<sysctl>[\w./-]+)']
defaults:
  namespace: [Pod.namespace]
lookUp:
  podSpec: >-
    '{"securityContext":{"sysctls":[' + self.spec.securityContext.sysctls.filter(s, s.name != values.sysctl).map(s,
    '{"name":"' + s.name + '","value":"' + s.value + '"}').join(',') + ']}}'
subject: Pod {{pod|or:of unknown name}}
cause: >-
  The pod sets a sysctl that is not on the safe list, and the kubelet has not been told to allow it
  (allowedUnsafeSysctls), or it cannot be set for a pod on the host network. Each pod is rejected on the node, and its
  controller keeps creating more.
steps:
  - text: See what the pod sets.
    command: kubectl -n {{namespace}} get pod {{pod}} -o jsonpath='{.spec.securityContext.sysctls}'
    risk: read-only
  - route: The pod does not need it
    use: patch-pod-template
    text: Remove {{sysctl|or:the sysctl}} from its securityContext.
  - route: The pod needs it
    use: change-node-setting
    text: Add {{sysctl|or:the sysctl}} to the kubelet's allowedUnsafeSysctls.
  - use: await-workload
source: kubelet 1.17 and 1.34
references:
  - {
      title: Using sysctls in a Kubernetes cluster,
      url: 'https://kubernetes.io/docs/tasks/administer-cluster/sysctl-cluster/',
    }
examples:
  matches:
    - text: 'Pod was rejected: forbidden sysctl: "net.core.somaxconn" not allowlisted'
  ignores: [Set sysctl net/netfilter/nf_conntrack_max to 131072]
