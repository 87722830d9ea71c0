source: siderolabs/talos reference/cli.md
steps:
  - text: Talos renews the servers' certificates automatically. Fetch a new kubeconfig, whose certificate lasts a year.
    command: talosctl -n {{controlPlaneNode}} kubeconfig
    runOn: talosctl
    risk: changes
  - use: check-api-ready
