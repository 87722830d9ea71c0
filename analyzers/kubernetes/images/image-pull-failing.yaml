format: 1
id: kubernetes/image-pull-failing
title: >-
  {{#image}}Image {{image}}{{/image}}{{^image}}The image of {{#pod}}pod {{pod}}{{/pod}}{{^pod}}a pod{{/pod}}{{/image}}
  cannot be pulled
severity: error
confidence: likely
symptom: true
fallback: true
match:
  - any:
      - ImagePullBackOff
      - ErrImagePull
      - Failed to pull image
      - Back-off pulling image
      - failed to pull and unpack image
    unless: $carvel
    capture: $image-names
wraps: true
key: [image]
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  The container runtime{{#node}} on {{node}}{{/node}} fails to pull {{image|or:an image}}, so {{#pod}}pod
  {{pod}}{{/pod}}{{^pod}}a pod{{/pod}} cannot start.
usually: >-
  A back-off message does not include the reason; the "Failed to pull image" event and the runtime's log do. It is
  usually a wrong name or tag, missing credentials, or a registry that the node cannot reach or does not trust.
steps:
  - text: Read the reason in the pod's Failed event.
    command: kubectl describe pod -n {{namespace}} {{pod}}
    risk: read-only
  - text: >-
      Fix what it reports. If the event has expired, the runtime's log on the node has the reason. At an air-gapped
      site, the image must be in the local registry and be named by that registry's address.
    risk: changes
    byHand: a back-off message does not include the reason.
    forUnknownError: true
  - use: await-image-pulled
source: kubernetes/kubernetes v1.34.3 (kubelet); containerd/containerd internal/cri/server/images/image_pull.go
references:
  - title: Images
    url: https://kubernetes.io/docs/concepts/containers/images/
examples:
  matches:
    - text: |
        NAMESPACE   NAME    READY   STATUS             RESTARTS   AGE
        shop        web-0   0/1     ImagePullBackOff   0          3h
      expect:
        pod: web-0
    - text: Normal  BackOff  1m  kubelet  Back-off pulling image "harbor.example.net/shop/web:1.4"
      expect:
        image: harbor.example.net/shop/web:1.4
  ignores:
    - Normal  Pulled  1m  kubelet  Successfully pulled image "harbor.example.net/shop/web:1.4" in 2.1s
