format: 1
id: kubernetes/pod-security-policy-denies
title: No PodSecurityPolicy admits the pods{{#owner}} of {{owner}}{{/owner}}
severity: error
confidence: confirmed
match:
  - any:
      - 'PodSecurityPolicy: unable to admit pod'
      - no providers available to validate pod request
      - against any pod security policy
    capture: ['(?:policy|admit pod): \[(?<detail>[^\n]{2,300})\]']
key: [namespace]
defaults:
  namespace: [object.namespace]
  owner: [workload.name, object.name]
ask: [clusterRole]
subject: >-
  {{object.kind|or:A workload}} {{#object.namespace}}{{object.namespace}}/{{/object.namespace}}{{object.name|or:of
  unknown name}}
cause: >-
  The cluster enforces PodSecurityPolicy, and {{#detail}}no policy that the pods' service account may use allows what
  they ask for: {{detail}}{{/detail}}{{^detail}}the pods' service account is not bound to any policy{{/detail}}. A
  controller's pods are checked against their service account, not against the user who applied the manifest. Tanzu
  Kubernetes clusters before 1.25 bind none for ordinary workloads.
steps:
  - text: List the policies, and what each allows.
    command: kubectl get podsecuritypolicies
    risk: read-only
  - text: >-
      Find the ClusterRole that grants the strictest policy that fits. On Tanzu they are psp:vmware-system-restricted
      and psp:vmware-system-privileged.
    command: kubectl get clusterroles -o name | grep -i psp
    risk: read-only
  - text: Bind the workload's service account to it.
    command: kubectl create rolebinding psp-{{serviceAccount}} -n {{namespace}} --clusterrole={{clusterRole}}
      --serviceaccount={{namespace}}:{{serviceAccount}}
    risk: changes
  - use: restart-workload
  - use: await-pod-creation
source: https://github.com/LukeShortCloud/rootpages/issues/389; kubernetes/kubernetes v1.17.5 (kube-apiserver)
examples:
  matches:
    - text: >-
        Warning  FailedCreate  1m  replicaset-controller  Error creating: pods "web-6c9d8b7f5-" is forbidden:
        PodSecurityPolicy: unable to admit pod: []
      expect:
        cause: not bound
    - text: >-
        Warning  FailedCreate  1m  replicaset-controller  Error creating: pods "web-6c9d8b7f5-" is forbidden: unable
        to validate against any pod security policy: [spec.volumes[0]: Invalid value: "hostPath": hostPath volumes are
        not allowed to be used]
      expect:
        detail: hostPath
  ignores:
    - 'Warning: policy/v1beta1 PodSecurityPolicy is deprecated in v1.21+, unavailable in v1.25+'
