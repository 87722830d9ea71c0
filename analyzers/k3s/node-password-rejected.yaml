format: 1
id: k3s/node-password-rejected
title: 'The k3s or RKE2 server rejects the node password: the host name was registered before'
severity: error
confidence: confirmed
match:
  - any: [Node password rejected, may not match server node-passwd entry]
  - all: [unable to verify, hash does not match]
    pattern: for node
explains: [kubernetes/node-not-ready]
ask: [newName]
subject: Node {{node|or:that is joining}}
cause: >-
  The server keeps a password for each node name, and this agent presents another. The machine was reinstalled or lost
  /etc/rancher/node/password, or two machines have the same host name.
steps:
  - text: See whether another machine has the name.
    command: kubectl get nodes -o wide
    runOn: cluster
    risk: read-only
  - route: This machine was installed again
    text: Only if no other machine has the name, delete the password that the server keeps for it. The agent registers
      its new one at its next try.
    command: kubectl -n kube-system delete secret {{node}}.node-password.k3s
    runOn: cluster
    risk: changes
    onlyOn: [k3s]
  - route: This machine was installed again
    text: Only if no other machine has the name, delete the password that the server keeps for it. The agent registers
      its new one at its next try.
    command: kubectl -n kube-system delete secret {{node}}.node-password.rke2
    runOn: cluster
    risk: changes
    onlyOn: [rke2]
  - { route: This machine was installed again, use: await-node-ready }
  - route: Another machine has the name
    text: Give the new machine a unique name.
    command: hostnamectl set-hostname {{newName}}
    runOn: reporting-machine
    risk: changes
  - { route: Another machine has the name, use: restart-kubelet, with: { node: newName } }
  - { route: Another machine has the name, use: await-node-ready, with: { node: newName } }
source: 'k3s agent logs quoted in public reports. Unverified: the server-side wording'
examples:
  matches:
    - text: >-
        level=error msg="Node password rejected, duplicate hostname or contents of '/etc/rancher/node/password' may not
        match server node-passwd entry"
  ignores: [Created node password secret for w1]
