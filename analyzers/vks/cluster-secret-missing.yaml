format: 1
id: vks/cluster-secret-missing
title: Secret {{secret}}, which {{cluster|or:the cluster}} refers to, does not exist
severity: error
confidence: confirmed
match:
  - all: [got failure response with message, not found]
    pattern: '[Ss]ecrets? "(?<secret>[^"]+)" not found'
key: [cluster, secret]
explains: [capi/topology-not-reconciled]
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  The runtime extension needs the Secret {{secret}} to build the cluster, and it is not in the namespace. Usually a
  variable such as the trusted CAs names it, and it was never created, was deleted or is misspelt. No change reaches the
  cluster until it is there.
steps:
  - text: List the Secrets by name.
    command: kubectl get secrets -n {{namespace}}
    runOn: supervisor
    risk: read-only
  - route: Create the Secret
    text: >-
      Restore it from a backup, or create it with the keys that the variable of the Cluster names. If it had a key or
      CA, a new one would not match the running cluster. Changes that were waiting then take effect, which can replace
      the nodes.
    command: kubectl create -n {{namespace}} -f {{secretManifest}}
    risk: disruptive
  - route: The name is misspelt
    text: Correct the name in the variable of the Cluster. That can replace the nodes.
    risk: disruptive
    byHand: only you know which Secret was meant.
  - use: capi-await-topology
source: >-
  kubernetes-sigs/cluster-api internal/runtime/client/client.go for the wrapper; the rest is the API server's usual
  wording for a missing object
examples:
  matches:
    - text: >-
        I0301 10:00:00.000001 1 client.go:9] "Failed to call extension handler \"generate-patches.ext\": got failure
        response with message secrets \"fjord-cas\" not found" Cluster="north/fjord"
      expect: { secret: fjord-cas }
  ignores:
    - 'I0301 10:00:00.000001 1 client.go:9] "Failed to call extension handler \"generate-patches.ext\": got failure
      response with message bad value" Cluster="north/fjord"'
