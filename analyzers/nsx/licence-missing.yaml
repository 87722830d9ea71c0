format: 1
id: nsx/licence-missing
title: NSX has no licence for {{feature}}
severity: error
confidence: confirmed
match:
  - any: [Container license is not supported]
    set: { feature: container networking }
  - any: [VPC license is not supported]
    set: { feature: VPC networking }
  - any: ['Invalid license, nsx-operator will restart', No valid License to configure NSX resources]
    set: { feature: a feature that Kubernetes uses }
  - any: [no DFW license, NO_DFW_LICENSE]
    set: { feature: the distributed firewall }
resources:
  - kind: NetworkPolicy
    when: self.metadata.annotations.exists(k, self.metadata.annotations[k] == 'NO_DFW_LICENSE')
    values: { feature: "'the distributed firewall'" }
    cite: metadata.annotations
key: [feature]
about: none
explains: [$no-network]
platforms: [$on-nsx]
subject: NSX licence
cause: >-
  NSX Manager reports no valid licence for {{feature}}. Without one for networking, NCP and the NSX operator exit at
  startup. Without one for the distributed firewall, which is sold separately as vDefend, NetworkPolicies are stored but
  not enforced.
steps:
  - text: Under System, Licenses, add a valid licence that includes {{feature}}. The operator notices it and restarts automatically.
    runOn: nsx-manager
    risk: changes
    byHand: it needs a licence key.
  - use: ncp-log
  - text: Check that no new licence error appears there.
    risk: read-only
source: >-
  vmware-tanzu/nsx-operator pkg/nsx/client.go, pkg/nsx/util/utils.go,
  pkg/controllers/networkpolicy/networkpolicy_controller.go
examples:
  matches:
    - text: 'ERROR nsx/client.go:9 Container license is not supported {"error": "NSX license check failed"}'
      expect: { feature: container networking }
  ignores:
    - INFO nsx/client.go:9 Checking NSX license
