format: 1
id: kubernetes/pull-secret-missing
title: >-
  Image pull secret {{secret|or:of a pod}} does not exist{{#namespace}} in namespace {{namespace}}{{/namespace}}
severity: warning
confidence: confirmed
match:
  - any: [Unable to retrieve some image pull secrets, Unable to retrieve pull secret]
    capture:
      - pull secrets \((?<secret>[a-z\d.-]+)
      - secret \\*"(?<secret>[a-z\d.-]+)\\*" not found
missing: { kind: Secret, name: secret }
key: [namespace, secret]
explains: [kubernetes/image-pull-unauthorized, kubernetes/image-pull-failing]
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  The pod or its service account names an imagePullSecret that the kubelet cannot find, so images are pulled without
  those credentials. That is harmless for public images and fails for private ones. A Secret works only in its own
  namespace.
steps:
  - text: See which pull secrets the namespace has.
    command: kubectl get secrets -n {{namespace}} --field-selector type=kubernetes.io/dockerconfigjson
    risk: read-only
  - { use: create-pull-secret, text: 'If the images need no login, remove the reference instead.' }
  - { text: Check that it exists., command: 'kubectl get secret -n {{namespace}} {{secret}}', risk: read-only }
source: kubernetes/kubernetes v1.34.3 (kubelet)
references:
  - title: Pull an image from a private registry
    url: https://kubernetes.io/docs/tasks/configure-pod-container/pull-image-private-registry/
examples:
  matches:
    - text: >-
        Warning  FailedToRetrieveImagePullSecret  9s  kubelet  Unable to retrieve some image pull secrets (regcred);
        attempting to pull the image may not succeed.
      expect:
        secret: regcred
  ignores: ['Error: secret "db-login" not found']
