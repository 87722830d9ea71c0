about: Loads a kernel module on a node, now and at each boot, or says where that is done.
optional: [module, node]
runOn: node
risk: changes
source: modules-load.d(5)
variants:
  - on: [other]
    text: Load the module, now and at each boot. If it is not found, install the modules of the running kernel.
    command: modprobe {{module}} && echo {{module}} >> /etc/modules-load.d/kubernetes.conf
  - on: [cluster-api, tkgi, openshift, managed]
    steps:
      - { text: Load the module now., command: 'modprobe {{module}}' }
      - { use: change-node-setting, text: Load the module at each boot. }
  - { on: [vks, supervisor, talos], use: change-node-setting, text: Load the module at each boot. }
