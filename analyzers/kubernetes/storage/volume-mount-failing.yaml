format: 1
id: kubernetes/volume-mount-failing
title: >-
  {{#volume}}Volume {{volume}}{{/volume}}{{^volume}}A volume{{/volume}} cannot be mounted{{#node}} on {{node}}{{/node}}
severity: error
confidence: likely
match:
  - any:
      - MountVolume.SetUp failed
      - MountVolume.MountDevice failed
      - MountVolume.WaitForAttach failed
      - MountVolume.NewMounter initialization failed
      - MapVolume.SetUpDevice failed
      - MapVolume.MapPodDevice failed
    unless: [failed to sync configmap cache, failed to sync secret cache, '" not registered']
    capture:
      - $volume-name
  - any:
      - Unable to attach or mount volumes
      - Unable to mount volumes for pod
      - timeout expired waiting for volumes to attach
    unless: [context canceled]
    capture: unmounted volumes=\[(?<mounts>[^\]]+)\]
wraps: true
fallback: true
symptom: true
atLeast:
  count: 3
  lasting: 4m
explains: [kubernetes/pod-not-ready]
defaults:
  volume: [PersistentVolume.name]
subject: '{{#volume}}Volume {{volume}}{{/volume}}{{^volume}}A volume{{/volume}}'
cause: >-
  The kubelet cannot mount {{#volume}}volume {{volume}}{{/volume}}{{^volume}}a volume{{/volume}}{{#pod}} for pod
  {{pod}}{{/pod}}, so the pod stays in ContainerCreating.{{#mounts}} It timed out waiting for: {{mounts}}.{{/mounts}}
usually: >-
  A timeout only says that an earlier step did not finish: the attach, or the storage driver's mount on the node. The
  reason is in an earlier FailedAttachVolume or FailedMount event, or in the driver's log.
steps:
  - use: describe-pod
  - use: list-volume-attachments
  - use: kubelet-log
  - text: Find the storage driver's pod on that node, and read its log.
    command: kubectl get pods -A -o wide --field-selector spec.nodeName={{node}}
    risk: read-only
  - use: fix-storage-driver
  - use: await-pod-started
source: >-
  Kubernetes 1.34.3 kubelet. Unverified: "Unable to mount volumes for pod", "timeout expired waiting for volumes to
  attach"
examples:
  matches:
    - text: >-
        Warning  FailedMount  20s (x8 over 9m)  kubelet  MountVolume.SetUp failed for volume "ledger-pv" : rpc error:
        code = Internal desc = exit status 1
      expect:
        volume: ledger-pv
    - text: >-
        Warning  FailedMount  1m (x5 over 11m)  kubelet  Unable to attach or mount volumes: unmounted volumes=[data],
        unattached volumes=[data]: timed out waiting for the condition
  ignores:
    - 'Warning  FailedMount  20s (x8 over 9m)  kubelet  MountVolume.SetUp failed for volume "ledger-pv" : failed to
      sync configmap cache: timed out waiting for the condition'
    - Normal  SuccessfulMountVolume  5s  kubelet  MountVolume.SetUp succeeded for volume "data"
