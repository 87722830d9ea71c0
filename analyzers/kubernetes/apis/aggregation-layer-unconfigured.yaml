format: 1
id: kubernetes/aggregation-layer-unconfigured
title: The API server's aggregation layer is not configured
severity: error
confidence: confirmed
match:
  - all: [provide requestheader-client-ca-file]
    unless: [in configmap]
  # Newer servers only warn, and those that are not extension API servers work regardless.
  - all: [provide requestheader-client-ca-file in configmap]
    from: metrics-server|adapter
    confidence: likely
explains: [kubernetes/aggregated-api-unavailable, kubernetes/metrics-api-unavailable]
platforms: [kubeadm, microk8s, other]
subject: The aggregation layer
cause: >-
  An extension API server, such as metrics-server, needs the front-proxy CA to trust the requests that kube-apiserver
  forwards, and the cluster publishes none. kube-apiserver runs without --requestheader-client-ca-file, which is common
  in clusters built by hand.
steps:
  - text: See whether the cluster publishes requestheader-client-ca-file. This contains no private keys.
    command: kubectl get configmap -n kube-system extension-apiserver-authentication -o yaml
    risk: read-only
  - use: change-component-setting
    values: { component: kube-apiserver }
    text: >-
      Give kube-apiserver the --requestheader flags, --proxy-client-cert-file and --proxy-client-key-file, with a CA
      used for nothing else.
  - use: check-api-services
source: >-
  kubernetes/apiserver pkg/server/options/authentication.go; https://github.com/kubernetes-sigs/metrics-server/issues/78
references:
  - title: Configure the aggregation layer
    url: https://kubernetes.io/docs/tasks/access-kubernetes-api/configure-aggregation-layer/
examples:
  matches:
    - text: "Error: cluster doesn't provide requestheader-client-ca-file"
    - files:
        metrics-server.log: >-
          W0412 08:15:02.114923 1 authentication.go:296] Cluster doesn't provide requestheader-client-ca-file in
          configmap/extension-apiserver-authentication in kube-system
  ignores:
    - >-
      W0412 08:15:02.114923 1 authentication.go:296] Cluster doesn't provide requestheader-client-ca-file in
      configmap/extension-apiserver-authentication in kube-system
