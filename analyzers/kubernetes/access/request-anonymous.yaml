format: 1
id: kubernetes/request-anonymous
title: The request reaches the API server with no credentials, as system:anonymous
severity: warning
confidence: likely
match:
  - all: [system:anonymous, ' cannot ']
    pattern: User \\*"system:anonymous\\*" cannot
    unless: [cluster-info, audit.k8s.io]
fallback: true
about: none
ask: [context]
subject: User system:anonymous
cause: >-
  The client sent no certificate or token, so it is treated as anonymous and RBAC forbids the request. That is normal
  for a browser or plain curl. Otherwise the kubeconfig has no user for its context, or a load balancer that terminates
  TLS drops the client certificate.
steps:
  - text: See which contexts have a user.
    command: kubectl config get-contexts
    runOn: same-place
    risk: read-only
  - text: >-
      Use a context that has a user. If it is anonymous too, set the load balancer to TCP passthrough. Do not bind roles
      to system:anonymous.
    command: kubectl config use-context {{context}}
    runOn: same-place
    risk: changes
  - text: Check that the server knows you.
    command: kubectl get --raw /apis > /dev/null
    runOn: same-place
    risk: read-only
source: kube-apiserver 1.17 and 1.34
references:
  - title: Authenticating
    url: https://kubernetes.io/docs/reference/access-authn-authz/authentication/
examples:
  matches:
    - text: 'forbidden: User "system:anonymous" cannot get path "/"'
  ignores: [User "ana" cannot get path "/"]
