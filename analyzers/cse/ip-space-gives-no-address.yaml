format: 1
id: cse/ip-space-gives-no-address
title: No public IP space gives the cluster an address for a load balancer
severity: error
match:
  - all: [unable to reserve Ip from any available Ip spaces]
explains: [cse/cloud-director-error, cse/creation-failed, cse/cloud-director-login-failed]
subject: Edge gateway
cause: >-
  This edge gateway uses IP spaces, so each load balancer takes a floating IP from a public one. Either the user sees no
  such space, or each refused. The refusals, such as an exhausted quota of floating IPs, are logged just before at info
  level.
steps:
  - text: >-
      Read each space's refusal. For the control plane's address, they are in the log of capvcd-controller-manager
      instead.
    command: >-
      kubectl -n kube-system logs deployment/vmware-cloud-director-ccm --tail=2000 | grep -F 'will try next ip
      Space'
    runOn: cluster
    risk: read-only
  - text: >-
      Release floating IPs that nothing uses, raise the organization's quota or the space's range, or give the
      user's role the rights to view and allocate from IP spaces.
    runOn: cloud-director-provider
    risk: changes
    byHand: it depends on the refusal.
  - use: cse-check-load-balancers
source: vmware/cloud-provider-for-cloud-director pkg/vcdsdk/gateway.go (ReserveIpForLoadBalancer)
examples:
  matches:
    - text: >-
        SyncLoadBalancerFailed: Error syncing load balancer: failed to ensure load balancer: unable to reservce
        IP address for load balancer. error [unable to reserve Ip from any available Ip spaces]
  ignores: ['unable to reserve IP from Ip Space [a]. error [full]. will try next ip Space.']
