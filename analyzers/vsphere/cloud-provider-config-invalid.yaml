format: 1
id: vsphere/cloud-provider-config-invalid
title: The vSphere cloud provider's configuration cannot be parsed or is incomplete
severity: error
confidence: confirmed
match:
  - any: [could not init cloud provider, Cloud provider could not be initialized]
    pattern: (?i)vsphere
  - any:
      - Invalid YAML/INI file
      - ReadConfigINI failed
      - Must have at least one vCenter/Datacenter configured
about: none
explains: [$vcenter-wrappers]
subject: The vSphere cloud provider
cause: >-
  The cloud provider stops at startup because vsphere.conf is missing, empty or malformed, mixes the INI and YAML forms,
  or names no vCenter and datacenter. Until it runs, new nodes keep the uninitialized taint.
steps:
  - text: Read the cloud provider's log.
    command: kubectl -n kube-system logs daemonset/{{cloudProvider}} --tail=100
    runOn: cluster
    risk: read-only
  - text: >-
      Correct vsphere.conf where it comes from (chart values, package values or its ConfigMap), at the line or key that
      the message names. Keep a private copy of the old configuration.
    runOn: cluster
    risk: changes
    byHand: only vSphere's administrator knows the right value.
  - use: restart-vsphere-cloud-provider
  - use: check-provider-ids
source: >-
  kubernetes/cloud-provider-vsphere cmd/vsphere-cloud-controller-manager/main.go,
  pkg/cloudprovider/vsphere/loadbalancer/config/config.go, pkg/cloudprovider/vsphere/config/config.go. Unverified:
  "could not init cloud provider"
examples:
  matches:
    - text: >-
        F0301 10:00:00.000001 1 main.go:9] Cloud provider could not be initialized: could not init cloud provider
        "vsphere": 4:1: expected section header
  ignores: [Cloud provider vsphere initialized]
