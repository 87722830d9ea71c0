format: 1
id: kubernetes/ipset-too-old
title: The ipset program in a network component is too old for the kernel of the node
severity: error
confidence: confirmed
match:
  - all: Kernel and userspace incompatible
explains:
  - kubernetes/container-crash-looping
  - kubernetes/pod-not-ready
  - calico/node-not-running
  - kubernetes/probe-failing
subject: Node {{node|or:of unknown name}}
cause: >-
  The kernel has IP sets of a newer revision than the ipset in the Calico or kube-proxy image can read, so that
  component cannot program its rules. It typically follows a kernel update.
steps:
  - text: Compare the kernels of working and failing nodes.
    command: kubectl get nodes -o wide
    risk: read-only
  - text: >-
      Upgrade the component that logs this to a release with a newer ipset. Its pods restart on each node.
    risk: disruptive
    byHand: it is installed from its own product.
  - use: await-node-pods
source: ipset, as quoted in public reports
examples:
  matches:
    - text: >-
        ipset v7.1: Kernel and userspace incompatible: settype hash:ip,port with revision 6 not supported by userspace.
  ignores: ['ipset v7.11, protocol version: 7']
