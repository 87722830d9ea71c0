format: 1
id: capi/first-control-plane-not-initialised
title: The first control plane node of {{cluster|or:the cluster}} has not come up
severity: error
match:
  - any:
      - WaitingForKubeadmInit
      - Waiting for the first control plane machine to have its status.nodeRef set
atLeast: { lasting: 15m }
symptom: true
key: [cluster]
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  The control plane has not answered at its endpoint yet, so no other Machine is started. Common reasons: its VM was not
  created, kubeadm init failed on it, or the API server runs but the virtual IP or load balancer does not forward to it.
steps:
  - use: capi-list-machines
  - use: capi-bootstrap-log
  - text: Try the API server on the VM itself.
    command: curl -ksS --max-time 10 https://127.0.0.1:6443/healthz
    runOn: workload-control-plane-node
    risk: read-only
    expect: If it answers, look at kube-vip, the load balancer and the route from the management cluster.
  - use: capi-fix-infrastructure
  - use: capi-await-machines
source: >-
  kubernetes-sigs/cluster-api api/v1beta1/condition_consts.go, controlplane/kubeadm/api/v1beta1/condition_consts.go
references: [{ title: Troubleshooting Cluster API, url: 'https://cluster-api.sigs.k8s.io/user/troubleshooting' }]
examples:
  matches:
    - text: Available False Info WaitingForKubeadmInit 48m
  ignores:
    - ControlPlaneInitialized True
