format: 1
id: kubernetes/resource-type-unknown
title: The cluster serves no resource type {{type|or:of that name}}
severity: warning
confidence: likely
match:
  - all: have a resource type
    pattern: 'server doesn.t have a resource type(?: \\*"(?<type>[\w.-]+))?'
    # Collectors ask for kinds that are not installed, deep inside a bundle; a paste lies at the top.
    from: ^(?:[^/]*/){0,1}[^/]*$
priority: -20
about: none
ask: [context, crdManifest]
subject: Resource type {{type|or:of unknown name}}
cause: >-
  API discovery does not list this type. Its CRD is not installed, it was removed in this Kubernetes version, the name
  is misspelt, or kubectl points at another cluster. For a built-in type such as pods, discovery itself failed, usually
  because there is no valid login.
steps:
  - use: list-contexts
  - text: Look for the type.
    command: kubectl api-resources | grep -iF {{type}}
    risk: read-only
  - route: It is the wrong cluster
    text: Switch to the right one.
    command: kubectl config use-context {{context}}
    risk: changes
  - route: Its definition is missing
    text: Apply the CRDs of the product that defines it.
    command: kubectl apply --server-side -f {{crdManifest}}
    risk: changes
  - text: Check it.
    command: kubectl get {{type}} -A
    risk: read-only
source: kubectl 1.34
examples:
  matches:
    - text: 'error: the server doesn''t have a resource type "widgets"'
  ignores: [No resources found in shop namespace.]
