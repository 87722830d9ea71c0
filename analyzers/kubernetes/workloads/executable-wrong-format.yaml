format: 1
id: kubernetes/executable-wrong-format
title: "{{program|or:A container's program}} cannot run on this node's CPU architecture (exec format error)"
severity: error
confidence: likely
match:
  - all: [exec format error]
    pattern: 'exec (?:\S+: |user process caused:? \\*"?|container process \S+ )[Ee]xec format error|exec: [^\n]*exec
      format error|cannot execute binary file'
    unless: [fork/exec]
    capture: ['exec (?<program>/[^\s:]+):']
key: [namespace, owner]
defaults:
  pod: [Pod.name, origin.pod]
  namespace: [Pod.namespace, origin.namespace]
  owner: [workload.name, Pod.name, origin.pod]
  node: [object.node, origin.node]
lookUp:
  image: self.spec.containers.filter(c, c.name == values.containerName)[0].image
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  The kernel cannot execute the container's entry point. Nearly always the image was built for another architecture,
  such as arm64 on a laptop for amd64 nodes. Otherwise it is a script with no #! line, or, if only one node fails,
  an image layer left empty by a crash or full disk.
steps:
  - text: See the nodes' architecture.
    command: kubectl get nodes -L kubernetes.io/arch
    risk: read-only
  - text: See that of the image of {{containerName|or:the container}}.
    command: skopeo inspect --config docker://{{image}} | grep -i architecture
    runOn: registry-client
    risk: read-only
  - use: undo-newest-revision
  - route: Use another image
    use: change-pod-template
    text: Build or copy the image for the nodes' platform under a new tag, and use that tag.
  - use: await-workload
source: kubernetes/kubernetes v1.34.3 (kubelet); glibc
examples:
  matches:
    - text: 'exec /app/server: exec format error'
      expect:
        program: /app/server
    - text: 'standard_init_linux.go:228: exec user process caused: exec format error'
  ignores: ["modprobe: ERROR: could not insert 'vmxnet3': Exec format error"]
