format: 1
id: avi/node-port-local-needs-antrea
title: AKO is set to NodePortLocal, but its cniPlugin is not antrea
severity: error
confidence: confirmed
match:
  - any: ['ServiceType is set as a NodePortLocal, but the CNI is not set as antrea']
about: none
explains: [$no-load-balancer]
reach: cluster
platforms: [$own-ako]
subject: AKO
cause: >-
  Only Antrea offers NodePortLocal, and AKO uses its own setting cniPlugin, not what the cluster runs. It does not sync
  while the two settings disagree.
steps:
  - route: The cluster runs Antrea
    use: change-ako-setting
    text: Set that in AKO. NodePortLocal must be on in Antrea too.
    values: { chartKey: AKOSettings.cniPlugin, configPath: /spec/extraConfigs/cniPlugin, newValue: antrea }
  - route: It runs another plugin
    use: change-ako-setting
    text: Use NodePort mode. The Services behind Ingresses must then be of type NodePort.
    values: { chartKey: L7Settings.serviceType, configPath: /spec/extraConfigs/ingress/serviceType, newValue: NodePort }
  - use: restart-ako
source: vmware/load-balancer-and-ingress-services-for-kubernetes internal/lib/lib.go
examples:
  matches:
    - text: Invalid user input ServiceType is set as a NodePortLocal, but the CNI is not set as antrea
  ignores:
    - INFO ServiceType is set as NodePortLocal
