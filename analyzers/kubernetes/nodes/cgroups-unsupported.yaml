format: 1
id: kubernetes/cgroups-unsupported
title: The cgroup version or controllers{{#node}} on {{node}}{{/node}} do not work with the kubelet
severity: error
confidence: confirmed
priority: 30
match:
  - any:
      - not run on a host using cgroup v1
      - missing required cgroups
      - Following Cgroup subsystem not mounted
      - cgroup mountpoint does not exist
      - failed to find memory cgroup
      - Failed to find cpuset cgroup
      - has some missing controllers
      - mountpoint for cpu not found
      - cgroup_memory=1 cgroup_enable=memory
      - 'CGROUPS_MEMORY: missing'
    unless: ['[WARNING']
  - all: ['[ERROR SystemVerification]', cgroups v1]
explains: [$node-down, kubernetes/pod-sandbox-failing]
subject: Node {{node|or:of unknown name}}
cause: >-
  The host lacks cgroup support that the kubelet or runtime needs. A controller such as memory or cpuset is disabled
  on the kernel command line or not delegated, or the cgroup version is wrong: recent kubelets refuse cgroup v1 by
  default, and old runtimes cannot use v2.
steps:
  - text: See the version, the controllers and the kernel's options.
    command: stat -fc %T /sys/fs/cgroup; cat /proc/cgroups /proc/cmdline
    runOn: node-shell
    risk: read-only
    expect: cgroup2fs is v2, and tmpfs is v1.
  - route: Correct the host
    use: change-node-setting
    text: >-
      Correct the kernel command line: systemd.unified_cgroup_hierarchy=1 selects v2, and cgroup_enable=memory turns
      that controller on. It needs a reboot, so drain a node that has pods and uncordon it afterwards. Upgrade a runtime
      that is too old for v2.
  - route: The kubelet refuses cgroup v1
    notOn: [$built-nodes]
    use: change-kubelet-setting
    values: { setting: failCgroupV1, value: 'false' }
    text: This only gains time, as cgroup v1 is deprecated.
  - use: check-kubelet
source: >-
  kubernetes/kubernetes v1.34.3 (kubelet, kubeadm); containerd 1.6.20. Unverified: "failed to find memory cgroup",
  "Failed to find cpuset cgroup", "mountpoint for cpu not found", "[ERROR SystemVerification]". Older and neighbouring
  wordings are from memory.
examples:
  matches:
    - text: >-
        "command failed" err="failed to validate kubelet configuration, error: kubelet is configured to not run on a
        host using cgroup v1"
    - text: '	[ERROR SystemVerification]: missing required cgroups: memory'
  ignores: ['	[WARNING SystemVerification]: missing optional cgroups: hugetlb']
