about: Opens a TCP port in firewalld. No step where the platform builds the nodes.
takes: [port]
variants:
  - on: [other]
    text: Open port {{port}} in the default zone, now and at boot. That opens it to everyone who can reach the node.
    command: firewall-cmd --add-port={{port}}/tcp && firewall-cmd --permanent --add-port={{port}}/tcp
    runOn: every-node
    risk: changes
  - { on: [cluster-api, supervisor, tkgi, openshift, talos, managed], steps: [] }
