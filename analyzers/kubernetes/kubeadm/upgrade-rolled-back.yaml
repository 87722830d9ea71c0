format: 1
id: kubernetes/upgrade-rolled-back
title: 'kubeadm upgrade failed: a control plane component did not start again'
severity: error
fallback: true
symptom: true
match:
  - any:
      - couldn't upgrade control plane
      - fatal error when trying to upgrade the etcd cluster
      - failed to obtain static Pod hash
  - all: [static Pod hash for component, did not change after]
wraps: true
ask: [version]
subject: kubeadm upgrade{{#node}} on {{node}}{{/node}}
cause: >-
  kubeadm replaced a static pod manifest, the new pod did not become ready in time, and kubeadm tried to restore the old
  one.
usually: >-
  Its image could not be pulled, it was given a flag that the new version has removed, or the kubelet is not working.
steps:
  - { use: kubelet-log, expect: Look for what it says about the new pod. }
  - text: Find the backups that kubeadm made, and keep them.
    command: ls -l /etc/kubernetes/tmp
    runOn: control-plane-node
    risk: read-only
  - use: change-component-setting
    text: If the log names a flag that the new version lacks, remove it. If it names an image, mirror that image
      instead.
  - text: >-
      After the repair, run the upgrade again. It restarts this node's control plane. On every control plane node except
      the first, use "kubeadm upgrade node".
    command: kubeadm upgrade apply {{version}}
    runOn: control-plane-node
    risk: disruptive
    notOn: [$automated, minikube]
  - text: Check that the API server has the new version.
    command: kubectl get --raw /version | grep -F {{version}}
    runOn: cluster
    risk: read-only
source: kubernetes/kubernetes v1.34.3 (kubeadm)
examples:
  matches:
    - text: >-
        [upgrade/apply] FATAL: couldn't upgrade control plane. kubeadm has tried to recover everything into the earlier
        state. Errors faced: timed out waiting for the condition
  ignores: ['[upgrade/successful] SUCCESS! Your cluster was upgraded']
