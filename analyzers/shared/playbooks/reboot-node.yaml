about: Reboots a node. Put drain-node before it and uncordon-node after it, where the API works.
optional: [node, minikubeProfile]
text: Reboot the node, which stops everything on it. Reboot a control plane node only while the others are healthy.
runOn: node
risk: disruptive
source: siderolabs/talos reference/cli.md
variants:
  - { on: [other], command: systemctl reboot }
  - { on: [talos], runOn: talosctl, command: 'talosctl -n {{node}} reboot' }
  - { on: [kind], runOn: workstation, command: 'docker restart {{node}}' }
  - {
      on: [minikube],
      runOn: workstation,
      command: 'minikube stop -p {{minikubeProfile}} && minikube start -p {{minikubeProfile}}',
    }
  - { on: [tkgi], use: replace-node, text: BOSH recreates a VM instead of rebooting it. }
  - { on: [supervisor], use: ask-supervisor-support }
