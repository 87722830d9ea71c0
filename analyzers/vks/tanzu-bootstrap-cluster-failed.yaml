format: 1
id: vks/tanzu-bootstrap-cluster-failed
title: The Tanzu CLI cannot start its temporary kind cluster
severity: error
match:
  - all: [unable to create bootstrap cluster]
wraps: true
about: none
symptom: true
platforms: [tkg]
ask: [managementCluster]
subject: Tanzu CLI
cause: >-
  A management cluster is built from a temporary kind cluster in Docker on the bootstrap machine, and that did not
  start. Nothing was created in vSphere yet.
usually: >-
  Common reasons: Docker is down or has too little memory, its cgroup version does not match the node image, the image
  cannot be pulled, or an earlier attempt is still running.
steps:
  - text: See the memory and cgroup version of Docker.
    command: docker info
    runOn: workstation
    risk: read-only
    expect: At least 6 GB of memory.
  - text: Look for earlier attempts. Keep one that still manages a half-built cluster.
    command: docker ps -a --filter name=tkg-kind
    runOn: workstation
    risk: read-only
  - route: Docker is not running
    text: On Linux, start it.
    command: sudo systemctl start docker
    runOn: workstation
    risk: changes
  - route: Docker runs
    text: Fix what these show. With -v 9 the Tanzu CLI prints the log of kind.
    runOn: workstation
    risk: changes
    byHand: the fix depends on what the steps above show.
    forUnknownError: true
  - text: Create the management cluster again, and check that this same cluster answers.
    command: >-
      kubectl --context {{managementCluster}}-admin@{{managementCluster}} get --raw /readyz --request-timeout=20s
    runOn: workstation
    risk: read-only
source: vmware-tanzu/tanzu-framework tkg/client/init.go (v0.28.0)
examples:
  matches:
    - text: >-
        Error: unable to set up management cluster: unable to create bootstrap cluster: failed to create kind cluster
        tkg-kind-abc
  ignores:
    - Setting up bootstrapper...
