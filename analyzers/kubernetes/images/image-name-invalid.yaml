format: 1
id: kubernetes/image-name-invalid
title: >-
  The image name {{#image}}"{{image}}" {{/image}}of {{#pod}}pod {{pod}}{{/pod}}{{^pod}}a pod{{/pod}} is not valid
severity: error
confidence: confirmed
match:
  - any: [InvalidImageName, couldn't parse image reference, couldn't parse image name]
    capture: ['(?:image tag|image reference|image name) \\*"(?<image>[^"\\]+)']
  - all: invalid reference format
    pattern: (?i)image|repository name must be lowercase
    unless: [vendir, imgpkg]
    capture: ['(?:image tag|image reference|image name) \\*"(?<image>[^"\\]+)']
key: [image]
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  The kubelet cannot parse the image reference, so it never tries a pull. Common faults are a variable that was never
  filled in, an empty tag or registry prefix, capital letters in the repository, an https:// prefix and an extra space.
steps:
  - text: Show the names as the pod has them.
    command: kubectl get pod -n {{namespace}} {{pod}} -o 'jsonpath={.spec.initContainers[*].image}
      {.spec.containers[*].image}'
    risk: read-only
  - use: restore-working-image
  - { route: Correct the name, use: set-pod-image, text: 'Write it as host/path:tag.' }
  - use: await-image-pulled
source: >-
  kubernetes/kubernetes v1.34.3 (kubelet), v1.17.5 (kubelet). Older and neighbouring wordings are from memory.
references:
  - title: Images
    url: https://kubernetes.io/docs/concepts/containers/images/
examples:
  matches:
    - text: >-
        Warning  InspectFailed  9s  kubelet  Failed to apply default image tag "harbor.example.net/shop/web:":
        couldn't parse image reference "harbor.example.net/shop/web:": invalid reference format
      expect:
        image: 'shop/web:'
    - text: 'failed to apply default image tag "Shop/Web": invalid reference format: repository name must be lowercase'
  ignores: ['Failed to pull image "harbor.example.net/shop/web:1.4": manifest unknown']
