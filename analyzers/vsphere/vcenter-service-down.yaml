format: 1
id: vsphere/vcenter-service-down
title: vCenter's service {{service}} does not answer
severity: error
match:
  - all: [/vsanHealth, 503 Service Unavailable]
    set: { service: vsan-health, work: creates and attaches container volumes }
  - all: [/pbm, 503 Service Unavailable]
    pattern: /pbm\b
    set: { service: sps, work: knows the storage policies }
  - all: [/sdk, 503 Service Unavailable]
    pattern: '(?:"|:443|[a-z\d])/sdk\\*": 503'
    unless: [/pbm, /vslm, /lookupservice]
    set: { service: vpxd, work: serves its main API }
atLeast: { count: 3 }
key: [service]
about: none
explains: [$vcenter-wrappers, $failed-tasks, csi/storage-task-failed, csi/driver-not-starting, csi/no-shared-datastore]
subject: vCenter
cause: >-
  vCenter's front proxy answers, but says that the service behind this path is unavailable. That is {{service}}, which
  {{work}}. It is normal for a few minutes while vCenter starts. If it lasts, a full disk or an expired certificate on
  the appliance often stops the service from starting.
steps:
  - text: See which services are stopped, and whether a disk is full.
    command: service-control --status --all; df -h
    runOn: vcenter-appliance
    risk: read-only
  - text: Once no disk is full, start it. If it stops again, its log under /var/log/vmware says why.
    command: vmon-cli --start {{service}}
    runOn: vcenter-appliance
    risk: changes
  - text: Check that it stays up.
    command: >-
      sleep 60 && vmon-cli --status {{service}} | grep 'RunState: STARTED'
    runOn: vcenter-appliance
    risk: read-only
source: >-
  vmware/govmomi vim25/soap/client.go, cns/client.go, pbm/client.go (the paths and the form of the error). Unverified:
  the services' names in each release.
examples:
  matches:
    - text: >-
        Warning  ProvisioningFailed  20s (x8 over 9m)  persistentvolumeclaim/ledger  failed to create volume. Error:
        POST "/vsanHealth": 503 Service Unavailable
      expect: { service: vsan-health }
  ignores:
    - 'Warning  Failed  20s (x8 over 9m)  kubelet  GET "/v2/": 503 Service Unavailable'
