about: The Kubernetes API server does not have the API that is called.
strength: broad
priority: 41
any: [the server could not find the requested resource, the server doesn't have a resource type]
title: the API server does not serve the API that is called
meaning: >-
  The kind or its version is missing, not one object. The caller is newer or older than the API server, such as a
  kubelet that was upgraded before the control plane, or the CRD or add-on that serves the kind is not installed.
steps:
  - text: Compare the versions of the API server and the kubelets, and of the program that logged this.
    command: kubectl version && kubectl get nodes
    runOn: cluster
    risk: read-only
    expect: No kubelet is newer than the API server.
  - text: See which kinds are served, and in which version.
    command: kubectl api-resources
    runOn: cluster
    risk: read-only
  - text: Install what serves the kind, or run a version of the caller that is made for this API server.
    runOn: source
    risk: changes
    byHand: the message does not say which of the two has the wrong version.
examples:
  - text: 'cannot list leases: the server could not find the requested resource'
    title: does not serve
