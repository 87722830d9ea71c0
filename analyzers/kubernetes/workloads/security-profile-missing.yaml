format: 1
id: kubernetes/security-profile-missing
title: The {{kind}} profile that the pod asks for is not available on its node
severity: error
confidence: confirmed
match:
  - any:
      - Cannot enforce AppArmor
      - apparmor profile not found
      - AppArmor is not enabled on the host
      - apparmor failed to apply profile
    set:
      kind: AppArmor
  - all: cannot load seccomp profile
    set:
      kind: seccomp
key: [kind]
defaults:
  namespace: [Pod.namespace]
subject: Pod {{pod|or:of unknown name}}
cause: >-
  The container cannot be created, because its {{kind}} profile is not installed or loaded on the node, or the node does
  not support {{kind}}. Kubernetes does not distribute Localhost profiles: each node must have them.
steps:
  - text: See which profile it names.
    command: kubectl -n {{namespace}} get pod {{pod}} -o yaml | grep -iE -A2 'apparmor|seccomp'
    risk: read-only
  - route: Install the profile
    text: >-
      Install the profile on every node that may run the pod, and in what builds the nodes. Seccomp files go under
      /var/lib/kubelet/seccomp.
    runOn: platform
    risk: changes
    byHand: the profile is not in the bundle.
  - route: The pod does not need this profile
    use: change-pod-template
    text: Set its {{kind}} profile to RuntimeDefault, or remove it if the nodes lack {{kind}}.
  - use: undo-newest-revision
  - use: await-workload
source: kubelet 1.34; containerd/containerd internal/cri/sputil/apparmor_linux.go and contrib/seccomp/seccomp.go
examples:
  matches:
    - text: 'Error: failed to create containerd container: apparmor profile not found shop-deny-write'
    - text: 'cannot load seccomp profile "/var/lib/kubelet/seccomp/audit.json": no such file or directory'
  ignores: [apparmor="STATUS" operation="profile_load" name="cri-containerd.apparmor.d"]
