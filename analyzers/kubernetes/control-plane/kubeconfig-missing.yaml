format: 1
id: kubernetes/kubeconfig-missing
title: kubectl has no kubeconfig and falls back to localhost:8080
severity: error
confidence: confirmed
match:
  - any:
      - no configuration has been provided
      - localhost:8080 was refused
      - 127.0.0.1:8080 was refused
      - Missing or incomplete configuration info
      - try setting KUBERNETES_MASTER
  - all: Unable to connect to the server
    any: [$error-refused]
    pattern: dial tcp (?:\[::1\]|127\.0\.0\.1):8080\b
  - all: ':8080/'
    any: [$error-refused]
    pattern: http://(?:localhost|127\.0\.0\.1):8080/(?:apis?\?timeout|version|openapi/v)
ask: [kubeconfigFile]
about: none
explains: [kubernetes/api-server-unreachable]
subject: Client configuration
cause: >-
  The client found no kubeconfig with a current context; localhost:8080 is only its built-in default, so this says
  nothing about the cluster. ~/.kube/config is missing for this user, sudo changed the home folder, or KUBECONFIG
  names a file that does not exist.
steps:
  - text: See which contexts this user has.
    command: kubectl config get-contexts
    runOn: same-place
    risk: read-only
    expect: One is marked as current.
  - text: Use the cluster's kubeconfig in this shell. On a control plane node it is /etc/kubernetes/admin.conf with
      kubeadm, or rke2.yaml or k3s.yaml below /etc/rancher. Only root can read those.
    command: export KUBECONFIG={{kubeconfigFile}}
    runOn: same-place
    risk: changes
  - { text: Check the connection., command: kubectl get --raw /api, runOn: same-place, risk: read-only }
source: >-
  kubernetes/kubernetes v1.34.3 (kubectl). Unverified: "127.0.0.1:8080". Older and neighbouring wordings are from
  memory.
references:
  - title: Organizing cluster access with kubeconfig files
    url: https://kubernetes.io/docs/concepts/configuration/organize-cluster-access-kubeconfig/
examples:
  matches:
    - text: >-
        Unable to connect to the server: dial tcp [::1]:8080: connectex: No connection could be made because the target
        machine actively refused it.
    - text: The connection to the server localhost:8080 was refused - did you specify the right host or port?
    - text: 'error: Missing or incomplete configuration info.  Please point to an existing, complete config file'
  ignores: ['Get "http://localhost:8080/healthz": dial tcp 127.0.0.1:8080: connect: connection refused']
