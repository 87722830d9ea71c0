format: 1
id: kubernetes/node-name-mismatch
title: The kubelet's node name does not match its credentials
severity: error
down: kubelet
confidence: confirmed
priority: 30
match:
  - all: is not allowed to modify node
    pattern: node "(?<identity>[^"]+)" is not allowed to modify node "(?<wanted>[^"]+)"
  - all: can only access node lease with the same name as the requesting node
    capture: User "system:node:(?<identity>[^"]+)"
explains: [kubernetes/node-not-ready, kubernetes/node-registration-failing, kubernetes/kubelet-silent]
subject: Node {{identity|or:of unknown name}}
cause: >-
  The kubelet's certificate is for the node {{identity|or:it joined as}}, but it now calls itself {{wanted|or:something
  else}}, and the API server lets a node change only its own objects. The hostname changed after joining, often through
  DHCP or cloud-init, or the machine is a clone.
steps:
  - text: Compare the hostname with the name that it joined as.
    command: hostname
    runOn: node-shell
    risk: read-only
  - text: >-
      Only if the machine is not a clone of a node that still runs, give it back the name that it joined with. A clone
      must be reset and joined again.
    command: hostnamectl set-hostname {{identity}}
    risk: changes
    notOn: $built-nodes
  - { use: restart-kubelet, notOn: $built-nodes }
  - use: change-node-setting
    text: The machine must keep the name that it joined with, whatever DHCP or cloud-init says.
    onlyOn: $built-nodes
  - { use: await-node-ready, with: { node: identity } }
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
examples:
  matches:
    - text: >-
        "Unable to register node with API server" err="nodes \"localhost\" is forbidden: node \"worker-2\" is not
        allowed to modify node \"localhost\""
      expect:
        identity: worker-2
  ignores: [Successfully registered node worker-2]
