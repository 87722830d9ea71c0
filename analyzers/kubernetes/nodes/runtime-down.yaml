format: 1
id: kubernetes/runtime-down
title: The container runtime{{#node}} on {{node}}{{/node}} is not running, or not at the expected socket
severity: error
down: runtime
priority: 10
match:
  - any:
      - container runtime is down
      - container runtime is not running
      - Cannot connect to the Docker daemon
    unless: [unknown service, not implemented, container factory]
  - any: [containerd.sock, crio.sock, cri-dockerd.sock, dockershim.sock]
    pattern: 'dial unix:? ?(?<socket>/\S+?\.sock): (?:connect: )?(?:no such file|connection refused)'
    # At each start, cAdvisor tries every runtime that it knows.
    unless: [ttrpc, container factory]
  - any:
      - 'containerd.service: Failed with result'
      - Failed to start containerd
    set: { unit: containerd }
  - all: 'containerd: failed to load TOML'
  - any:
      - Is the docker daemon running
      - failed to get docker version
      - Failed to start Docker Application Container Engine
    unless: [container factory]
notRunning: unit
clearedBy:
  - all: containerd successfully booted
explains: [$node-down, kubernetes/pleg-unhealthy, kubernetes/pod-sandbox-failing]
subject: Container runtime{{#node}} on {{node}}{{/node}}
cause: >-
  Nothing answers on the runtime's socket{{#socket}} {{socket}}{{/socket}}, so no container can be started or inspected.
  The service is stopped or fails at start, often because of a mistake in its configuration or a full disk; or the
  client is set to another runtime's socket, such as the removed dockershim.
steps:
  - use: runtime-status
    expect: If it is up, first compare the socket in the message with its own.
  - { use: runtime-log, expect: 'Fix what it reports, such as a mistake in its configuration or a full disk.' }
  - use: restart-runtime
  - use: check-runtime
source: >-
  kubernetes/kubernetes v1.34.3 (kubelet, kubeadm), v1.17.5 (kubelet). Unverified: "containerd.service: Failed with
  result", "Failed to start containerd", "containerd: failed to load TOML". Older and neighbouring wordings are from
  memory.
examples:
  matches:
    - text: >-
        transport: Error while dialing: dial unix /run/containerd/containerd.sock: connect: no such file or directory
    - text: '"Skipping pod synchronization" err="container runtime is down"'
    - text: Is the docker daemon running?
  ignores:
    - '"Skipping pod synchronization" err="container runtime status check may not have completed yet"'
    - >-
      Registration of the crio container factory failed: Get "http://%2Fvar%2Frun%2Fcrio%2Fcrio.sock/info": dial unix
      /var/run/crio/crio.sock: connect: no such file or directory
