format: 1
id: nsx/manager-unreachable
title: NCP cannot reach or log in to NSX Manager
severity: error
priority: 15
match:
  - all: vmware_nsxlib
    any:
      - 'Service cluster:'
      - ClientCertificateNotTrusted
      - Certificate not trusted
      - The credentials were incorrect or the account specified has been locked
      - Failed to validate API cluster endpoint
ask: [nsxManager]
explains:
  - kubernetes/pod-sandbox-failing
  - kubernetes/pod-not-ready
  - $no-network
  - nsx/pod-port-not-delivered
  - kubernetes/container-crash-looping
platforms: [supervisor, tkgi]
subject: NSX Manager
cause: >-
  NCP's calls to NSX Manager fail, so no new pod port, namespace network or load balancer is created; existing ones keep
  working. NCP reports a manager as unavailable not only when it is unreachable, but also when its certificate has
  changed or it refuses NCP's own certificate or account. The first error after NCP starts shows which.
steps:
  - use: ncp-log
  - text: See whether the manager answers, and with which certificate.
    command: curl -kvI -m 10 https://{{nsxManager}}/
    runOn: control-plane-node
    risk: read-only
  - text: >-
      Restore the path, or renew the credentials or the trusted certificate through the platform that installed NCP,
      which restarts it.
    runOn: platform
    risk: disruptive
    byHand: the platform keeps them.
  - use: check-no-pending-pod
source: >-
  vmware-tanzu/nsx-operator pkg/nsx/util/errors.go, pkg/nsx/endpoint_test.go; pivotal-cf/docs-pks
  release-notes.html.md.erb
examples:
  matches:
    - text: >-
        vmware_nsxlib.v3.exceptions.ServiceClusterUnavailable: Service cluster: 'https://nsx.example.net' is
        unavailable. Please, check NSX setup and/or configuration
  ignores:
    - vmware_nsxlib.v3.cluster Endpoint 'https://nsx.example.net' changing from state 'INITIALIZED' to 'UP'
