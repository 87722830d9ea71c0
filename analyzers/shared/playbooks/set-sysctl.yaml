about: Sets a kernel parameter on a node, now and at each boot.
takes: [setting, value]
optional: [node]
runOn: node
risk: changes
source: sysctl.d(5); siderolabs/talos pkg/machinery/config/types/v1alpha1/v1alpha1_types.go
variants:
  - on: [other]
    text: Set {{setting|or:it}}, now and at each boot.
    command: sysctl -w {{setting}}={{value}} && echo {{setting}}={{value}} >> /etc/sysctl.d/99-zz-kubernetes.conf
  - on: [cluster-api, tkgi, openshift, managed]
    text: Set {{setting|or:it}} now.
    command: sysctl -w {{setting}}={{value}}
    expect: This lasts until the node reboots or is replaced. To keep it, set it where the platform defines its nodes.
  - { on: [vks], use: change-node-setting, text: 'The nodes need {{setting}} set to {{value|or:a value that fits}}.' }
  - on: [talos]
    text: Set {{setting|or:it}} in the machine configuration.
    command: >-
      talosctl -n {{node}} patch machineconfig --mode no-reboot -p 'machine: { sysctls: { {{setting|json}}:
      {{value|json}} } }'
    runOn: talosctl
  - { on: [supervisor], use: ask-supervisor-support }
