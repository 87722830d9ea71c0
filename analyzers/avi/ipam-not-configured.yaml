format: 1
id: avi/ipam-not-configured
title: The Avi cloud has no IPAM profile with a usable network
severity: error
confidence: confirmed
match:
  - any:
      - Cloud does not have a ipam_provider_ref configured
      - No usable network configured in configured cloud
      - have any ipam profile configured
about: none
explains: [$no-load-balancer, avi/deployment-config-refused]
reach: cluster
subject: The Avi cloud
cause: >-
  Avi allocates virtual IPs through the IPAM profile of its cloud. AKO's cloud has no such profile, or the profile lists
  no network, so AKO does not start and no Service gets an address. Creating a profile is not enough: it must also be
  chosen in the cloud.
steps:
  - text: >-
      Under Templates, Profiles, IPAM/DNS Profiles, create an Avi Vantage IPAM profile whose usable network is that of
      the virtual IPs. Then edit the cloud and choose it.
    runOn: avi-controller
    risk: changes
    byHand: only Avi's administrator knows the network and its free range.
  - use: restart-ako
source: >-
  vmware/load-balancer-and-ingress-services-for-kubernetes internal/cache/controller_obj_cache.go;
  vmware-tanzu/load-balancer-operator-for-kubernetes api/v1alpha1/akodeploymentconfig_webhook.go
examples:
  matches:
    - text: >-
        WARN Invalid input detected, AKO will be rebooted to retry Cloud does not have a ipam_provider_ref configured
  ignores:
    - 'WARN Cloud: Default-Cloud does not have a dns provider configured'
