format: 1
id: nsx/manager-certificate-changed
title: NSX Manager shows a certificate other than the one that NCP or the NSX operator trusts
severity: error
confidence: confirmed
priority: 20
match:
  - any: ["server certificate didn't match trusted fingerprint", "server certificate didn't match pinned leaf cert"]
  - all: [Fingerprints did not match]
    any: [nsx_ujo, vmware_nsxlib]
about: none
explains: [$no-network, nsx/manager-unreachable, kubernetes/pod-sandbox-failing]
reach: cluster
platforms: [$on-nsx]
ask: [nsxManager]
subject: NSX Manager's certificate
cause: >-
  NCP and the NSX operator pin the certificate of each manager, and the one they were shown is different, such as after
  a renewal or the replacement of a manager node. They make no call to it, so no new pod port, network or load balancer
  is created. Each manager node and the cluster address have their own certificate.
steps:
  - text: Read the fingerprint of each manager, and compare it with the one in NSX Manager before you trust it.
    command: >-
      openssl s_client -connect {{nsxManager}}:443 < /dev/null 2> /dev/null | openssl x509 -noout -fingerprint -sha256
      -dates
    runOn: workstation
    risk: read-only
  - onlyOn: [supervisor]
    use: ask-supervisor-support
    text: vCenter gives NCP these certificates, and has not updated them.
  - notOn: [supervisor]
    text: Put the new fingerprint or CA into the settings that NCP is installed from, and apply them, which restarts it.
    runOn: platform
    risk: disruptive
    byHand: the platform keeps them.
  - use: check-no-pending-pod
source: >-
  vmware-tanzu/nsx-operator pkg/nsx/util/utils.go. Unverified: that NCP passes on urllib3's "Fingerprints did not
  match".
examples:
  matches:
    - text: >-
        ERROR nsx/endpoint.go:9 Get "https://192.0.2.8/api/v1/reverse-proxy/node/health": server certificate didn't
        match trusted fingerprint
  ignores:
    - INFO server certificate matches trusted fingerprint
