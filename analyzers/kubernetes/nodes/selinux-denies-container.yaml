format: 1
id: kubernetes/selinux-denies-container
title: SELinux on the node blocks a container
severity: warning
confidence: likely
match:
  - all: attr/keycreate
    any: [permission denied, invalid argument]
  - all: [denied, 'container_t:', permissive=0]
explains: [$pod-cannot-start, kubernetes/workload-unavailable]
ask: [dataFolder]
subject: Node {{node|or:that runs the pod}}
cause: >-
  SELinux is enforcing and denies the container an operation. Either the container-selinux policy is missing or older
  than the runtime, or a host path that is mounted into the container lacks the container_file_t label.
platforms: [kubeadm, openshift, rke2, k3s, managed, other]
steps:
  - text: Read the denials, and see which policy is installed.
    command: rpm -q container-selinux; ausearch -m AVC -ts today
    risk: read-only
  - route: A folder of the host is denied
    text: Label the workload's own data folder for containers. Never relabel a system folder. A full relabel undoes
      this, unless you add it with semanage fcontext.
    command: chcon -R -t container_file_t {{dataFolder}}
    risk: changes
    notOn: $built-nodes
  - route: The policy is old
    use: change-node-setting
    text: Update container-selinux, and the distribution's own policy package if it has one.
  - text: Let the pod try again, and check that the audit log has no new denial.
    risk: read-only
source: 'opencontainers/selinux through runc, as quoted in public reports. Unverified: the audit record'
examples:
  matches:
    - text: 'container init caused: write /proc/self/attr/keycreate: permission denied'
    - text: >-
        type=AVC avc: denied { write } for pid=71 comm="db" scontext=system_u:system_r:container_t:s0:c1,c2 tclass=dir
        permissive=0
  ignores:
    - 'type=AVC avc: denied { write } for pid=71 scontext=system_u:system_r:container_t:s0 permissive=1'
