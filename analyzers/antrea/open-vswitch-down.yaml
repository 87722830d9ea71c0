format: 1
id: antrea/open-vswitch-down
title: Open vSwitch is not working for Antrea{{#node}} on {{node}}{{/node}}
severity: error
priority: 15
match:
  - any:
      - Failed to load the OVS kernel module
      - Module openvswitch not found
      - error connecting OVSDB
  - all: [openvswitch/db.sock, database connection failed]
explains:
  - kubernetes/pod-sandbox-failing
  - kubernetes/pod-not-ready
  - antrea/agent-down
  - kubernetes/network-plugin-missing
  - kubernetes/container-crash-looping
subject: Open vSwitch{{#node}} on {{node}}{{/node}}
cause: >-
  Antrea forwards all pod traffic through Open vSwitch, which is not available here. The running kernel lacks the
  openvswitch module, as after a kernel update without its extra modules, or the antrea-ovs container is failing.
steps:
  - notOn: [talos]
    text: Check that the kernel has the module.
    command: modinfo -n openvswitch
    runOn: node
    risk: read-only
    expect: A path, or (builtin).
  - use: network-agent-log
    values: { selector: 'component=antrea-agent', container: antrea-ovs }
  - route: The module is missing
    use: install-package
    text: >-
      The nodes need the package with the running kernel's extra modules: linux-modules-extra-VERSION on Ubuntu.
  - route: Another cause
    text: Fix what the log names.
    risk: changes
    byHand: the fix depends on what the log says.
  - use: await-pods
    values: { selector: 'component=antrea-agent' }
source: >-
  antrea-io/antrea pkg/antctl/raw/check/cluster/test_checkovsloadable.go, cmd/antrea-agent/agent.go,
  pkg/support/dump.go. Unverified: "Module openvswitch not found", "database connection failed".
examples:
  matches:
    - text: 'modprobe: FATAL: Module openvswitch not found in directory /lib/modules/5.15.0-91-generic'
  ignores: [Connecting to OVSDB at address /var/run/openvswitch/db.sock]
