format: 1
id: kubernetes/privileged-containers-disallowed
title: The cluster does not allow privileged containers{{#owner}}, which {{owner}} needs{{/owner}}
severity: error
confidence: confirmed
match:
  - all: [privileged, disallowed by cluster policy]
defaults:
  namespace: [object.namespace]
  owner: [workload.name, object.name]
ask: [cluster]
platforms: [kubeadm, tkgi, rke2, k3s, microk8s, other]
subject: >-
  {{object.kind|or:A workload}} {{#object.namespace}}{{object.namespace}}/{{/object.namespace}}{{object.name|or:of
  unknown name}}
cause: >-
  A container sets securityContext.privileged, and the API server runs without --allow-privileged=true, so it rejects
  the pod. On TKGI (PKS) that flag follows the Allow Privileged setting of the cluster's plan.
steps:
  - route: Run it unprivileged
    text: >-
      Remove privileged: true, and add only the capabilities that are needed. Make the change in the definition of
      {{workload.name|or:the workload}} and apply it, which replaces its pods.
    runOn: source
    risk: disruptive
    byHand: only its owner knows what it needs.
  - route: Allow it
    onlyOn: [tkgi]
    text: >-
      Select Allow Privileged in the cluster's plan, and apply changes. It affects every cluster of the plan.
    runOn: opsman
    risk: changes
    byHand: it is a setting of the tile.
  - route: Allow it
    onlyOn: [tkgi]
    text: Upgrade the cluster, which restarts its nodes one at a time.
    command: tkgi upgrade-cluster {{cluster}}
    runOn: tkgi-cli
    risk: disruptive
  - route: Allow it
    notOn: [tkgi]
    use: change-component-setting
    values: { component: kube-apiserver }
    text: Set --allow-privileged=true.
  - use: await-pod-creation
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
examples:
  matches:
    - text: >-
        The DaemonSet "agent" is invalid: spec.template.spec.containers[0].securityContext.privileged: Forbidden:
        disallowed by cluster policy
  ignores:
    - >-
      Warning: would violate PodSecurity "baseline:latest": privileged (container "agent" must not set securityContext.privileged=true)
