format: 1
id: kubernetes/manifest-type-wrong
title: A manifest {{problem}}
severity: error
confidence: confirmed
match:
  - any: [cannot be handled as a, ValidationError(]
    pattern: cannot be handled as a|invalid type for
    unless: [unknown field]
    set:
      problem: gives a field a value of the wrong type or format
    capture:
      - (?<detail>(?:cannot unmarshal|invalid type for|missing required field|illegal base64|ReadString)[^\n;]{1,160})
      - error (?:validating|when creating) "(?<manifest>[^"]+)
  - all: [cannot unmarshal, into Go struct field]
    pattern: Go struct field
      (?:EnvVar|ObjectMeta|Container|ContainerPort|ServicePort|ConfigMap|Secret|PodSpec|DeploymentSpec|LabelSelector)\.
    set:
      problem: gives a field a value of the wrong type or format
    capture:
      - (?<detail>(?:cannot unmarshal|invalid type for|missing required field|illegal base64|ReadString)[^\n;]{1,160})
      - error (?:validating|when creating) "(?<manifest>[^"]+)
  - all: quantities must match the regular
    set:
      problem: gives a resource quantity in an invalid format
    capture:
      - (?<detail>(?:cannot unmarshal|invalid type for|missing required field|illegal base64|ReadString)[^\n;]{1,160})
      - error (?:validating|when creating) "(?<manifest>[^"]+)
  - all: missing required field
    pattern: ValidationError|error validating|in io\.k8s\.
    unless: [unknown field]
    set:
      problem: lacks a required field
    capture:
      - (?<detail>(?:cannot unmarshal|invalid type for|missing required field|illegal base64|ReadString)[^\n;]{1,160})
      - error (?:validating|when creating) "(?<manifest>[^"]+)
  - any: [apiVersion not set, kind not set, Object 'Kind' is missing]
    pattern: (?i)error validating|unable to decode
    set:
      problem: has a document with no apiVersion or kind
    capture:
      - (?<detail>(?:cannot unmarshal|invalid type for|missing required field|illegal base64|ReadString)[^\n;]{1,160})
      - error (?:validating|when creating) "(?<manifest>[^"]+)
about: none
ask: [fieldPath]
subject: Manifest {{manifest|or:of unknown name}}
cause: >-
  The object is refused because its manifest {{problem}}{{#detail}}: {{detail}}{{/detail}}. Typical mistakes are a
  number or boolean left unquoted where a string is required (env values, labels, annotations), a map in place of a
  list, Secret data that is not base64, and a field at the wrong indentation.
steps:
  - text: See what the field accepts, giving a path such as deployment.spec.selector.
    command: kubectl explain {{fieldPath}}
    risk: read-only
  - text: Correct the field that the message names.
    risk: changes
    byHand: only you know what was meant.
  - use: check-manifest
source: kubectl and kube-apiserver 1.17 and 1.34
examples:
  matches:
    - text: >-
        Error from server (BadRequest): error when creating "web.yaml": Deployment in version "v1" cannot be handled
        as a Deployment: json: cannot unmarshal number into Go struct field
        EnvVar.spec.template.spec.containers.env.value of type string
    - text: >-
        error validating data: ValidationError(Deployment.spec): missing required field "selector" in
        io.k8s.api.apps.v1.DeploymentSpec
  ignores: ['json: cannot unmarshal string into Go struct field Order.total of type int']
