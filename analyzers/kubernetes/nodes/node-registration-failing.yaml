format: 1
id: kubernetes/node-registration-failing
title: The kubelet{{#node}} on {{node}}{{/node}} cannot register its node
severity: error
down: kubelet
fallback: true
symptom: true
match:
  - any: [Unable to register node, Error getting node]
  - all: [node ", '" not found']
    pattern: ^node "(?<node>[\w.-]+)" not found\s*$
    from: kubelet|^[^/]*$
wraps: true
clearedBy:
  - any: [Successfully registered node, Node was previously registered]
subject: Node {{node|or:of unknown name}}
cause: The kubelet runs, but its Node object is not found.
usually: >-
  "Node not found" is only the result: the API server cannot be reached or refuses the kubelet's credentials. On a
  first control plane node it means that the API server's own container has not started.
steps:
  - { use: kubelet-log, expect: The errors other than "not found" give the reason. }
  - text: >-
      Fix what those errors report: the path to the API server, the API server itself, or the kubelet's credentials.
    risk: changes
    byHand: this message is only the result of another fault.
    forUnknownError: true
  - use: await-node-ready
source: >-
  kubernetes/kubernetes v1.34.3 (kubelet). Older and neighbouring wordings are from memory.
examples:
  matches:
    - text: E0302 09:10:11.000000 812 kubelet.go:2448] "Error getting node" err="node \"worker-2\" not found"
    - text: E0412 08:15:02.114923 912 kubelet.go:2248] node "cp1" not found
  ignores: ['"Attempting to register node" node="worker-2"']
