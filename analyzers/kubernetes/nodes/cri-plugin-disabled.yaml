format: 1
id: kubernetes/cri-plugin-disabled
title: The container runtime does not serve the CRI API that Kubernetes needs
severity: error
down: runtime
confidence: confirmed
priority: 35
match:
  - any:
      - unknown service runtime.v1
      - service runtime.v1alpha2.RuntimeService
      - service runtime.v1.RuntimeService
    # The service is there, and lacks only a newer call.
    unless: [unknown method]
  - any: [CRI v1 runtime API is not implemented, CRI v1 image API is not implemented]
  - all: [failed to load plugin, io.containerd.grpc.v1.cri]
explains: [$node-down, kubernetes/runtime-down]
subject: Container runtime{{#node}} on {{node}}{{/node}}
cause: >-
  The runtime answers on its socket, but its CRI plugin is disabled, failed to load or is too old. Docker's
  containerd.io package ships /etc/containerd/config.toml with disabled_plugins = ["cri"], which is the usual reason.
  Others are a mistake in that file, a snapshotter that cannot work, or containerd before 1.6 with Kubernetes 1.26 or
  later.
steps:
  - text: See the state of the plugin, and the version.
    command: containerd --version; grep -n disabled_plugins /etc/containerd/config.toml; ctr plugins ls | grep -E
      'TYPE|cri'
    risk: read-only
    notOn: $packaged-nodes
    expect: >-
      If "cri" is not disabled, skip the next step. Upgrade a containerd older than 1.6, or fix what its log reports.
  - text: Remove "cri" from disabled_plugins. A copy of the file is kept beside it.
    command: sed -i".$(date +%s).bak" -E '/^\s*disabled_plugins\s*=/ s/"(io\.containerd\.grpc\.v1\.)?cri"\s*,?\s*//'
      /etc/containerd/config.toml
    risk: changes
    notOn: $packaged-nodes
  - { use: restart-runtime, notOn: $packaged-nodes }
  - { use: runtime-log, onlyOn: $packaged-nodes }
  - { use: change-runtime-setting, text: Undo the setting that the log names., onlyOn: $packaged-nodes }
  - use: check-runtime
source: >-
  containerd/containerd cmd/containerd/server/server.go, cmd/containerd/server/config/config.go, docs/cri/crictl.md.
  Unverified: "CRI v1 runtime API is not implemented", "CRI v1 image API is not implemented".
references:
  - title: Container runtimes
    url: https://kubernetes.io/docs/setup/production-environment/container-runtimes/
examples:
  matches:
    - text: >-
        validate service connection: validate CRI v1 runtime API for endpoint
        "unix:///run/containerd/containerd.sock": rpc error: code = Unimplemented desc = unknown service
        runtime.v1.RuntimeService
  ignores:
    - level=info msg="loading plugin \"io.containerd.grpc.v1.cri\"..."
    - 'rpc error: code = Unimplemented desc = unknown method RuntimeConfig for service runtime.v1.RuntimeService'
