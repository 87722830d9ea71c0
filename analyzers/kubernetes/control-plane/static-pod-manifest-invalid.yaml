format: 1
id: kubernetes/static-pod-manifest-invalid
title: The kubelet cannot parse the static pod manifest {{file|or:of a component}}
severity: error
confidence: confirmed
priority: 30
match:
  - any: [Could not process manifest file, Can't process manifest file]
    capture: (?<file>/[\w./-]*manifests/[\w.-]*\w)
explains: [kubernetes/api-server-unreachable, kubernetes/init-timed-out, kubernetes/node-registration-failing]
subject: Manifest {{file|or:of a static pod}}
cause: >-
  {{file|or:A file in the manifests folder}} is not a valid Pod, so the kubelet does not run it. A manual edit usually
  broke its YAML indentation, or a file that is not a manifest was left in the folder.
steps:
  - { use: save-static-pods, onlyOn: [kubeadm], notOn: [cluster-api] }
  - route: It is a manifest
    notOn: [$built-nodes]
    text: Correct the line that the message names. The pod then starts.
    risk: disruptive
    byHand: only you know what the edit was meant to be.
  - route: It is another kind of file
    notOn: [$built-nodes]
    text: Move it to /root. The command refuses the manifests of the control plane.
    command: >-
      ! basename {{file}} | grep -xE '(etcd|kube-(apiserver|controller-manager|scheduler|proxy|vip))\.yaml' && mv -b
      {{file}} /root/
    risk: changes
  - { use: change-node-setting, text: 'Correct or remove what writes {{file|or:that file}}.', onlyOn: $built-nodes }
  - use: kubelet-log
  - { text: Check that the message no longer appears in that log., runOn: cluster, risk: read-only }
source: kubernetes/kubernetes v1.34.3 (kubelet), v1.17.5 (kubelet)
examples:
  matches:
    - text: >-
        "Could not process manifest file" err="couldn't parse as pod(yaml: line 18: did not find expected key), please
        check config file" path="/etc/kubernetes/manifests/kube-apiserver.yaml"
  ignores: ['"Adding static pod path" path="/etc/kubernetes/manifests"']
