format: 1
id: kubernetes/docker-api-mismatch
title: 'A Docker client is too {{age}} for the daemon: it uses API version {{client}}'
severity: error
confidence: confirmed
priority: 15
match:
  - all:
      - supported API version is
    pattern: client version (?<client>\d+\.\d+) is too (?<age>old|new)\. M\w+ supported API version is (?<limit>\d+\.\d+)
explains: [kubernetes/runtime-down, kubernetes/kubelet-not-starting, kubernetes/container-crash-looping]
subject: Docker API
cause: The program that calls Docker asks for API version {{client}}, and the daemon's limit is {{limit}}. One side
  was upgraded without the other, or DOCKER_API_VERSION pins the version. The client may be built into a tool, such as
  Compose, cri-dockerd or a CLI that creates a bootstrap cluster.
steps:
  - text: See the daemon's API versions, and whether one is pinned.
    command: docker version; printenv DOCKER_API_VERSION
    runOn: reporting-machine
    risk: read-only
  - route: The client reads DOCKER_API_VERSION
    text: Make it use the version that the daemon accepts, in this shell.
    command: export DOCKER_API_VERSION={{limit}}
    runOn: same-place
    risk: changes
  - route: It does not
    text: Upgrade the older side. Changing the Docker Engine restarts its containers.
    runOn: reporting-machine
    risk: disruptive
    byHand: the client may be built into any tool.
  - { text: Repeat what failed., runOn: same-place, risk: read-only }
source: https://github.com/docker/compose/issues/13389; https://github.com/IceWhaleTech/CasaOS/issues/115
examples:
  matches:
    - text: 'Error response from daemon: client version 1.40 is too old. Minimum supported API version is 1.44, please
        upgrade your client to a newer version'
      expect:
        limit: '1.44'
    - text: 'Error response from daemon: client version 1.43 is too new. Maximum supported API version is 1.41'
  ignores:
    - 'API version:      1.52 (minimum version 1.44)'
