format: 1
id: kubernetes/client-unauthorized
title: The API server does not accept a client's credentials (Unauthorized)
severity: error
fallback: true
match:
  - any: [must be logged in to the server, asked for the client to provide credentials]
  - all: ': Unauthorized'
    any: [Failed to watch, failed to list, error retrieving resource lock]
  - all: Unable to register node
    pattern: Unauthorized
about: none
explains: [kubernetes/node-registration-failing]
subject: Credentials of {{origin.pod|or:the client}}
cause: >-
  The API server was reached but could not identify the caller; this is authentication, not RBAC. The client certificate
  or token has expired, or belongs to a cluster that was since rebuilt. A copy of admin.conf stays old after the
  certificates are renewed, and a login token lasts only hours.
steps:
  - text: See which cluster and user are in use.
    command: kubectl config get-contexts
    runOn: reporting-machine
    risk: read-only
    unless: origin.pod
  - { use: fetch-kubeconfig, unless: origin.pod }
  - text: Check that the server accepts it.
    command: kubectl get --raw /api
    runOn: reporting-machine
    risk: read-only
    unless: origin.pod
  - text: Restart the pod, so that it gets a new token. If it uses a kubeconfig or a token Secret, first renew that.
    runOn: cluster
    risk: disruptive
    byHand: the message does not show which credential it uses.
    if: origin.pod
  - text: Check that the new pod's log has no more "Unauthorized".
    runOn: cluster
    risk: read-only
    if: origin.pod
source: 'kubernetes/kubernetes v1.34.3 (kubectl), v1.34.3 (kubelet, kube-scheduler). Unverified: ": Unauthorized".'
examples:
  matches:
    - text: 'error: You must be logged in to the server (Unauthorized)'
  ignores: ['Error from server (Forbidden): pods is forbidden: User "sam" cannot list resource "pods"']
