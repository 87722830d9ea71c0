format: 1
id: kubernetes/ephemeral-storage-limit-exceeded
title: >-
  {{#pod}}Pod {{pod}}{{/pod}}{{^pod}}A pod{{/pod}} was evicted for exceeding its own ephemeral storage limit
severity: error
confidence: confirmed
match:
  - any:
      - ephemeral local storage usage exceeds the total limit
      - exceeded its local ephemeral storage limit
      - Usage of EmptyDir volume
    capture:
      - '(?:limit of containers |storage limit "|exceeds the limit ")(?<limit>\d+\w*)'
      - EmptyDir volume "(?<emptyDir>[a-z\d-]+)
      - Container (?<container>[a-z\d-]+) exceeded its local
key: [namespace, owner]
lookUp:
  podSpec: >-
    '{"volumes":[{"name":"' + values.emptyDir + '","emptyDir":{"sizeLimit":"' + values.newLimit + '"}}]}'
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  The pod wrote more to its containers' file systems, logs or emptyDir volumes than its ephemeral-storage limit or
  sizeLimit{{#limit}} of {{limit}}{{/limit}} allows. The node's disk may still have free space, and a replacement will
  be evicted in the same way.
steps:
  - use: describe-pod
  - route: It needs the space
    unless: emptyDir
    use: set-container-resources
    with: { amount: newLimit }
    values: { side: limits, resource: ephemeral-storage }
    text: >-
      Raise its ephemeral-storage limit{{#newLimit}} to {{newLimit}}, twice what it was{{/newLimit}}.
  - route: It needs the space
    if: emptyDir
    use: patch-pod-template
    text: >-
      Raise the sizeLimit of volume {{emptyDir}}{{#newLimit}} to {{newLimit}}{{/newLimit}}.
  - route: It should write less
    use: change-pod-template
    text: Make the application clean up or log less, or move the data to a persistent volume.
  - text: Delete the evicted pods of the namespace. They have stopped, but stay listed as failed until then.
    command: >-
      kubectl get pods -n {{namespace}} -o 'jsonpath={.items[?(@.status.reason=="Evicted")].metadata.name}' | xargs -r
      kubectl delete pod -n {{namespace}}
    risk: changes
  - use: check-workload-steady
source: kubernetes/kubernetes v1.34.3 (kubelet)
references:
  - title: Resource management for pods and containers
    url: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
examples:
  matches:
    - text: >-
        Warning  Evicted  9s  kubelet  Pod ephemeral local storage usage exceeds the total limit of containers 1Gi.
      expect:
        limit: 1Gi
    - text: Warning  Evicted  9s  kubelet  Usage of EmptyDir volume "cache" exceeds the limit "500Mi".
      expect:
        limit: 500Mi
  ignores: ['Warning  Evicted  9s  kubelet  The node was low on resource: ephemeral-storage.']
