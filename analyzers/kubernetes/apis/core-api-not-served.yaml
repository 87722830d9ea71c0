format: 1
id: kubernetes/core-api-not-served
title: What answers at the API server's address does not serve the Kubernetes API
severity: error
down: api-server
match:
  - all: [the server could not find the requested resource]
    pattern: '[Ff]ailed to (?:list|watch) \*v1\.(?<kind>Pod|Node|Service): the server could not find'
  - all: [no matches for kind]
    pattern: no matches for kind \\*"(?<kind>Pod|Node|Service|Secret|ConfigMap|Namespace|ServiceAccount)\\*" in version \\*"v1\\*"
about: none
ask: [cluster, apiServerUrl]
subject: The API server's address
cause: >-
  {{kind}} is built into every Kubernetes API server, but the server answers that it does not know it. No definition is
  missing: another program, a proxy or a load balancer with the wrong backend answers at that address, or the address in
  the kubeconfig has a wrong port or path.
steps:
  - text: See which cluster and address the client uses.
    command: >-
      kubectl config view --minify -o 'jsonpath={.clusters[0].name}{" "}{.clusters[0].cluster.server}{"\n"}'
    runOn: reporting-machine
    risk: read-only
  - text: If that address is wrong, correct it. Otherwise fix the proxy or load balancer behind it.
    command: kubectl config set-cluster {{cluster}} --server={{apiServerUrl}}
    runOn: reporting-machine
    risk: changes
  - text: Check that the core API is served.
    command: kubectl get --raw /api/v1/namespaces/kube-system
    runOn: reporting-machine
    risk: read-only
source: kubernetes/kubernetes staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go, pkg/api/meta/errors.go
examples:
  matches:
    - text: 'error: unable to recognize "app.yaml": no matches for kind "ConfigMap" in version "v1"'
      expect:
        kind: ConfigMap
  ignores:
    - 'error: unable to recognize "app.yaml": no matches for kind "Kiln" in version "pottery.example.com/v1"'
