about: Restarts the kubelet, or starts it.
optional: [node]
text: Restart the kubelet. Its pods keep running.
runOn: node
risk: changes
source: >-
  rancher/rke2-docs reference/logging.md; k3s-io/docs faq.md, advanced.md; canonical/microk8s snap/snapcraft.yaml;
  siderolabs/talos reference/cli.md; pivotal-cf/docs-pks
variants:
  - { on: [other], command: systemctl restart kubelet }
  - { on: [tkgi], command: /var/vcap/bosh/bin/monit restart kubelet }
  - on: [rke2]
    text: Restart RKE2, which runs the kubelet and containerd. Pods keep running. Restart servers one at a time.
    command: if systemctl -q is-enabled rke2-server || test -d /var/lib/rancher/rke2/server/tls; then systemctl restart
      rke2-server; else systemctl restart rke2-agent; fi
    risk: disruptive
  - on: [k3s]
    text: Restart k3s, which runs the kubelet and containerd. Pods keep running. A server's API and etcd stop meanwhile,
      so restart servers one at a time.
    command: if systemctl cat k3s-agent >/dev/null 2>&1; then systemctl restart k3s-agent; else systemctl restart k3s;
      fi
    risk: disruptive
  - on: [microk8s]
    text: Restart kubelite, which contains the kubelet. This node's API server stops meanwhile.
    command: snap restart microk8s.daemon-kubelite
    risk: disruptive
  - { on: [talos], runOn: talosctl, command: 'talosctl -n {{node}} service kubelet restart' }
  - { on: [supervisor], use: ask-supervisor-support }
