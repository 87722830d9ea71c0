format: 1
id: talos/oom-controller-kills-pods
title: >-
  Talos's OOM controller kills pods because {{#node}}node {{node}}{{/node}}{{^node}}the node{{/node}} is under
  memory pressure
severity: error
confidence: confirmed
match:
  - all: [Sending SIGKILL to cgroup]
    capture: ['/kubepods/(?:\w+/)?pod(?<podUid>[0-9a-f-]{36})']
key: [node]
ask: [namespace, workload, container, memory]
about: none
subject: Node {{node|or:of unknown name}}
cause: >-
  Since 1.12, Talos watches how long processes stall for memory, and kills a whole pod before the kernel's OOM killer
  would act. By default it picks among the pods that have no memory limit, BestEffort first and then the largest, so the
  victim is not always the pod that causes the pressure. The kernel logs no OOM kill, and the containers just end with
  code 137.{{#podUid}} One victim is the pod with the UID {{podUid}}.{{/podUid}}
steps:
  - text: See what was killed, and the pressure at that moment.
    command: talosctl -n {{node}} get oomactions -o yaml
    risk: read-only
  - if: podUid
    text: Find the victim by its UID, if it still exists.
    command: >-
      kubectl get pods -A -o custom-columns=NAMESPACE:.metadata.namespace,NAME:.metadata.name,UID:.metadata.uid
      | grep -F {{podUid}}
    runOn: cluster
    risk: read-only
  - text: See which pods use the memory.
    command: kubectl top pods -A --sort-by=memory
    runOn: cluster
    risk: read-only
  - route: A workload has no limit
    text: >-
      Give the workload a realistic memory request and a limit. The scheduler then reserves memory for it, and the
      controller skips a pod whose containers all have limits. Its pods are replaced.
    command: >-
      kubectl set resources -n {{namespace}} {{workload}} -c {{container}} --requests=memory={{memory}} --limits=memory={{memory}}
    runOn: cluster
    risk: disruptive
  - route: The node is too small
    text: Give the node more memory, or move pods to other nodes.
    runOn: infrastructure
    risk: disruptive
    byHand: the size of a node is set where it is built.
  - text: Check that nothing more is killed for ten minutes.
    command: >-
      before=$(talosctl -n {{node}} get oomactions) && sleep 600 && after=$(talosctl -n {{node}} get oomactions)
      && test "$before" = "$after"
    risk: read-only
source: >-
  siderolabs/talos internal/app/machined/pkg/controllers/runtime/oom.go, pkg/machinery/constants/constants.go
references:
  - title: OOM handler
    url: https://docs.siderolabs.com/talos/v1.12/configure-your-talos-cluster/system-configuration/oom
examples:
  matches:
    - text: >-
        user: warning: [2026-02-03T08:15:02.5Z]: [talos] Sending SIGKILL to cgroup {"component": "controller-runtime",
        "controller": "runtime.OOMController", "cgroup": "/sys/fs/cgroup/kubepods/besteffort/pod7c1e55aa-1111-4222-8333-444455556666"}
      expect: { podUid: 7c1e55aa-1111-4222-8333-444455556666 }
  ignores:
    - >-
      user: warning: [2026-02-03T08:15:02.5Z]: [talos] controller starting {"component": "controller-runtime",
      "controller": "runtime.OOMController"}
