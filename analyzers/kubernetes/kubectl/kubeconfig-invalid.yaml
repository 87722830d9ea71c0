format: 1
id: kubernetes/kubeconfig-invalid
title: The kubeconfig {{problem}}
severity: error
confidence: confirmed
match:
  - any:
      - context was not found for specified context
      - no context exists with the name
      - current-context is not set
      - no server found for cluster
      - cluster has no server defined
    set:
      problem: lacks the context or cluster that was asked for
  - all: [context ", '" does not exist']
    pattern: '(?i)(?:error|unreachable): context "[^"]+" does not exist'
    set:
      problem: lacks the context or cluster that was asked for
  - all: error loading config file
    unless: [permission denied, no such file]
    pattern: '(?i)kube|yaml: |json parse|base64'
    set:
      problem: is malformed and cannot be parsed
  - any:
      - unable to read client-cert
      - unable to read client-key
      - unable to read certificate-authority
    unless: [permission denied, kubelet-client]
    set:
      problem: names a certificate file that does not exist
about: none
ask: [context]
subject: The kubeconfig
cause: >-
  The client never contacted the cluster, because its kubeconfig {{problem}}. KUBECONFIG points at another file than
  intended, the file was damaged by pasting or merging, or it was copied from another machine without the files that
  it names.
steps:
  - text: See which file is used.
    command: printenv KUBECONFIG
    risk: read-only
    expect: No output means ~/.kube/config.
  - use: list-contexts
  - route: The right context is listed
    text: Select it.
    command: kubectl config use-context {{context}}
    risk: changes
  - route: The file is wrong or damaged
    text: Keep a copy of the file, and fetch a fresh kubeconfig from the cluster.
    risk: changes
    byHand: it contains credentials that the bundle does not.
  - use: check-login
source: kubectl 1.34
examples:
  matches:
    - text: 'Error in configuration: context was not found for specified context: prod'
    - text: >-
        error: error loading config file "/home/ops/.kube/config": yaml: line 5: mapping values are not allowed in
        this context
  ignores: [Switched to context "prod".]
