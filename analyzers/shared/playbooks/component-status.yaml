about: Shows whether a control plane component, such as kube-apiserver or etcd, runs.
takes: [component]
optional: [controlPlaneNode]
text: See whether {{component|or:the component}} runs.
runOn: control-plane-node
risk: read-only
source: >-
  rancher/rke2-docs reference/logging.md; k3s-io/docs faq.md, advanced.md; canonical/microk8s snap/snapcraft.yaml;
  siderolabs/talos reference/cli.md; pivotal-cf/docs-pks
variants:
  - on: [other]
    command: crictl ps -a --name '^{{component}}$'
  - { on: [tkgi], command: /var/vcap/bosh/bin/monit summary }
  - on: [rke2]
    command: /var/lib/rancher/rke2/bin/crictl -r unix:///run/k3s/containerd/containerd.sock ps -a --name
      '^{{component}}$'
  - {
      on: [k3s],
      text: 'See whether k3s, which contains the control plane, runs.',
      command: systemctl status k3s --no-pager,
    }
  - on: [microk8s]
    text: See whether kubelite, which contains the control plane, and its datastore run.
    command: snap services microk8s
  - on: [talos]
    command: talosctl -n {{controlPlaneNode}} services && talosctl -n {{controlPlaneNode}} containers -k
    runOn: talosctl
  - on: [managed]
    steps:
      - text: Look at the control plane's health and logs in the provider's console.
        runOn: platform
        byHand: the provider runs the control plane.
