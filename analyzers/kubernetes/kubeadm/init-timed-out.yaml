format: 1
id: kubernetes/init-timed-out
title: kubeadm timed out waiting for the kubelet or the control plane
severity: error
fallback: true
symptom: true
match:
  - any:
      - error execution phase wait-control-plane
      - couldn't initialize a Kubernetes cluster
      - could not initialize a Kubernetes cluster
      - It seems like the kubelet isn't running or healthy
      - The kubelet is not healthy after
      - The API server is not healthy after
      - is not healthy after 4m
      - failed while waiting for the kubelet to start
      - the kubelet is not running
      - error uploading crisocket
  - all: [error execution phase kubelet-start, timed out]
subject: kubeadm{{#node}} on {{node}}{{/node}}
cause: >-
  kubeadm wrote its files, but the kubelet or the control plane's static pods did not become healthy in time. Its output
  does not contain the reason. The common ones are swap, different cgroup drivers, a pause image that cannot be pulled,
  and a control plane endpoint that does not lead to this node.
steps:
  - use: kubelet-log
  - use: list-containers
    expect: If there are none, suspect the kubelet or the pause image. Exited ones have the reason in their logs.
  - { use: component-log, values: { component: kube-apiserver } }
  - { use: change-node-setting, text: Fix what the logs report. }
  - { use: reset-kubeadm-node, text: A failed attempt must be reset before the next., notOn: $automated }
  - use: run-kubeadm-again
source: >-
  kubernetes/kubernetes v1.34.3 (kubeadm), v1.17.5 (kubeadm). Unverified: "could not initialize a Kubernetes cluster",
  "The API server is not healthy after", "is not healthy after 4m". Older and neighbouring wordings are from memory.
references:
  - title: Troubleshooting kubeadm
    url: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
examples:
  matches:
    - text: "error execution phase wait-control-plane: couldn't initialize a Kubernetes cluster"
    - text: 'error execution phase kubelet-start: error uploading crisocket: timed out waiting for the condition'
  ignores: ['[kubelet-check] The kubelet is healthy after 501ms']
