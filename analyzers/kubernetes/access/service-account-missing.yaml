format: 1
id: kubernetes/service-account-missing
title: Service account {{namespace}}/{{account}} does not exist, so pods cannot be created
severity: error
confidence: confirmed
match:
  - all: [error looking up service account, not found]
    pattern: 'service account (?<namespace>[a-z\d-]+)/(?<account>[a-z\d.-]+):'
key: [namespace, account]
subject: ServiceAccount {{namespace}}/{{account}}
cause: >-
  The pods name service account {{account}}, which is not found in namespace {{namespace}}, so admission rejects them.
  It was left out of the install, created in another namespace or deleted. The account named default is created by the
  controller manager, so if it stays missing, kube-controller-manager is not working.
steps:
  - text: See which accounts exist there.
    command: kubectl get serviceaccounts -n {{namespace}}
    risk: read-only
  - text: >-
      If the name is right, create it. Its role bindings and pull secrets come from the product's manifests, so
      apply those if you have them.
    command: kubectl create serviceaccount -n {{namespace}} {{account}}
    risk: changes
  - use: restart-workload
  - use: await-pod-creation
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
examples:
  matches:
    - text: >-
        Warning  FailedCreate  1m  replicaset-controller  Error creating: pods "web-6c9d8b7f5-" is forbidden: error
        looking up service account shop/web: serviceaccount "web" not found
      expect:
        command: serviceaccount -n shop web
  ignores: [serviceaccount/web created]
