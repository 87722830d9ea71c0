format: 1
id: kubernetes/service-account-token-expired
title: A client sends a service account token that has expired
severity: error
confidence: likely
match:
  - all:
      - service account token has expired
about: none
explains:
  - kubernetes/client-unauthorized
subject: Service account tokens
cause: >-
  The API server rejects a token that has expired. The kubelet renews the token file in a pod, but a program that read
  it only at start, or a copy in a kubeconfig or CNI configuration, keeps the old token. A clock that is wrong or has
  jumped has the same effect. The message does not name the client.
steps:
  - text: >-
      Rule out a wrong clock on the API servers: compare their time with your own.
    command: date -u; kubectl get --raw /readyz -v=8 2>&1 | grep -i 'date:'
    risk: read-only
  - use: renew-client-token
  - use: check-api-log
    values: { words: 'token has expired' }
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
examples:
  matches:
    - text: '"Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"'
  ignores:
    - '"Unable to authenticate the request" err="[invalid bearer token, service account token has been invalidated]"'
