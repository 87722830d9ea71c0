format: 1
id: kubernetes/configuration-key-missing
title: >-
  {{#name}}{{kind}} {{name}}{{/name}}{{^name}}A ConfigMap or Secret{{/name}} lacks the key {{key}}, which {{#pod}}pod
  {{pod}}{{/pod}}{{^pod}}a pod{{/pod}} needs
severity: error
confidence: confirmed
match:
  - all: [find key]
    pattern: couldn't find key (?<key>[\w.-]+) in (?<kind>Secret|ConfigMap) (?<namespace>[a-z\d-]+)/(?<name>[a-z\d.-]+)
  - all: [references non-existent]
    pattern: 'non-existent (?:config|secret) key: (?<key>[\w.-]+)'
key: [name, key]
lookUp:
  isSecret: >-
    values.kind == 'Secret' ? 'yes' : ''
ask: [valueFile]
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  The object exists, but the key {{key}} that the pod refers to is missing from it, so the container is not started.
  Keys are case-sensitive, and a newer chart often expects keys that a Secret kept from an older one lacks.
steps:
  - if: name
    text: List its keys, without their values.
    command:
      kubectl get {{kind|lower}} -n {{namespace}} {{name}} -o 'go-template={{range $key, $_ := .data}}{{$key}}{{"\n"}}{{
      end }}'
    risk: read-only
  - unless: name
    text: See which object the volume comes from.
    command: kubectl describe pod -n {{namespace}} {{pod}}
    risk: read-only
  - route: The key should exist
    text: >-
      Add the key {{key}}, with the content of a file as its value. The kubelet then starts the pod automatically.
    command: >-
      jq -n --arg key {{key}} --rawfile value {{valueFile}} '{
      {{#isSecret}}stringData{{/isSecret}}{{^isSecret}}data{{/isSecret}}: { ($key): $value } }' | kubectl patch
      {{kind|lower}} -n {{namespace}} {{name}} --type merge --patch-file /dev/stdin
    risk: changes
    edits: { kind: kind, name: name, namespace: namespace }
  - route: The reference is wrong
    use: change-pod-template
    text: Use a key that exists.
  - use: undo-newest-revision
  - use: await-workload
source: kubernetes/kubernetes v1.34.3 (kubelet)
examples:
  matches:
    - text: "Warning  Failed  9s  kubelet  Error: couldn't find key DB_HOST in ConfigMap shop/web-conf"
      expect:
        command: configmap -n shop web-conf
    - text: 'MountVolume.SetUp failed for volume "tls" : references non-existent secret key: ca.crt'
      expect:
        key: ca.crt
  ignores: ['Error: configmap "web-conf" not found']
