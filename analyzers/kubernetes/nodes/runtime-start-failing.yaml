format: 1
id: kubernetes/runtime-start-failing
title: The OCI runtime{{#node}} on {{node}}{{/node}} cannot create containers
severity: error
match:
  - any: [failed to get sandbox runtime, no runtime for]
    pattern: no runtime for "(?<handler>[^"]+)" is configured
  - all: executable file not found
    pattern: 'exec: "(?<handler>runc|crun|nvidia-container-runtime|containerd-shim[\w-]*|apparmor_parser)": executable'
  - all: binary not installed
    pattern: runtime "(?<handler>[^"]+)" binary not installed
  - any:
      - 'undefined symbol: seccomp_'
      - error loading seccomp filter into kernel
      - unable to create session key
      - unable to apply cgroup configuration
      - unable to retrieve OCI runtime error
explains: [kubernetes/pod-sandbox-failing, kubernetes/init-timed-out, kubernetes/container-crash-looping]
subject: OCI runtime{{#node}} on {{node}}{{/node}}
cause: >-
  The failure is in the node's low-level runtime, not in the image. {{#handler}}"{{handler}}" is asked for but is not
  installed or not configured in containerd on this node.{{/handler}}{{^handler}}runc does not work with the host's
  libseccomp, kernel or cgroup set-up, or a kernel limit that it needs is used up; the end of the message says
  which.{{/handler}}
steps:
  - use: runtime-log
  - use: change-runtime-setting
    text: Install or upgrade what is missing{{#handler}} and register {{handler}}{{/handler}}, unless pods of that
      RuntimeClass should stay on other nodes.
  - use: await-node-pods
source: >-
  containerd/containerd internal/cri/server/container_create.go, core/runtime/v2/shim_manager.go,
  cmd/containerd-shim-runc-v2/process/init.go; opencontainers/runc libcontainer/process_linux.go,
  libcontainer/keys/keyctl.go, libcontainer/seccomp/seccomp_linux.go. Unverified: "undefined symbol: seccomp_".
examples:
  matches:
    - text: >-
        Failed to create pod sandbox: rpc error: code = Unknown desc = failed to get sandbox runtime: no runtime for
        "nvidia" is configured
      expect:
        handler: nvidia
    - text: 'runc: symbol lookup error: runc: undefined symbol: seccomp_notify_respond'
  ignores: ['OCI runtime create failed: exec: "/app/start": executable file not found in $PATH']
