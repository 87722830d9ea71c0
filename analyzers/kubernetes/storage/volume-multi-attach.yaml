format: 1
id: kubernetes/volume-multi-attach
title: >-
  {{#volume}}Volume {{volume}}{{/volume}}{{^volume}}A volume{{/volume}} is still attached to another node
severity: error
confidence: confirmed
match:
  - any:
      - Multi-Attach error
      - already exclusively attached to one node
      - Volume is already used by pod
    capture:
      - $volume-name
      - used by pod\(s\) (?<holder>[\w.-]+)
clearedBy:
  - any: [AttachVolume.Attach succeeded]
explains: [csi/attach-failed]
lookUp:
  notDeployment: >-
    values['workload.kind'] == 'Deployment' ? '' : 'yes'
  oldNode: >-
    only(resources('VolumeAttachment').filter(a, a.?spec.?source.?persistentVolumeName.orValue('') == values.volume &&
    a.spec.nodeName != values['object.node']).map(a, a.spec.nodeName))
defaults:
  volume: [PersistentVolume.name]
subject: '{{#volume}}Volume {{volume}}{{/volume}}{{^volume}}A volume{{/volume}}'
cause: >-
  The ReadWriteOnce volume{{#volume}} {{volume}}{{/volume}} can be attached to one node at a time, and another node
  still has it attached{{#holder}} for pod {{holder}}{{/holder}} (Multi-Attach error). Either two pods share the claim,
  as in a Deployment's rolling update, or the old node went down before it could unmount. In an ordinary move it clears
  within about six minutes.
steps:
  - text: See which node has the volume attached.
    command: kubectl get volumeattachments | grep -F -e ATTACHER -e {{volume}}
    risk: read-only
  - text: See whether that node is Ready.
    command: kubectl get nodes
    risk: read-only
  - text: See whether the old pod still runs.
    command: kubectl -n {{namespace}} get pods -o wide
    risk: read-only
  - route: The old pod belongs to the same Deployment
    unless: notDeployment
    text: >-
      Make the old pod stop before the new one starts. The application is down in between, now and at each update. More
      than one replica needs a StatefulSet or a ReadWriteMany volume.
    command: >-
      kubectl -n {{namespace}} patch deployment {{workload.name}} --type=merge -p
      '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'
    risk: disruptive
    edits: workload
  - route: The old node is permanently down
    text: >-
      Confirm that the machine is powered off, not only unreachable. Detaching from a node that still writes corrupts
      the filesystem.
    runOn: infrastructure
    risk: read-only
  - route: The old node is permanently down
    text: Snapshot the volume.
    runOn: storage
    risk: changes
    byHand: each storage system has its own console.
  - route: The old node is permanently down
    text: >-
      Only then mark the node out of service (Kubernetes 1.26 or later). Its pods are deleted and its volumes detached
      by force; unwritten data is lost.
    command: kubectl taint node {{oldNode}} node.kubernetes.io/out-of-service=nodeshutdown:NoExecute
    risk: destructive
    expect: Remove the taint once the pods have moved and the node is repaired.
  - use: await-workload
source: Kubernetes 1.34.3 kube-controller-manager
references:
  - { title: Node shutdowns, url: 'https://kubernetes.io/docs/concepts/cluster-administration/node-shutdown/' }
examples:
  matches:
    - text: >-
        Warning  FailedAttachVolume  8m  attachdetach-controller  Multi-Attach error for volume "ledger-pv" Volume is
        already used by pod(s) ledger-6d9-x2k
      expect:
        h: ledger-6d9-x2k
    - text: >-
        Warning  FailedAttachVolume  8m  attachdetach-controller  Multi-Attach error for volume "ledger-pv" Volume is
        already exclusively attached to one node and can't be attached to another
    - text: Volume is already exclusively attached to one node and can't be attached to another
  ignores:
    - Normal  SuccessfulAttachVolume  5s  attachdetach-controller  AttachVolume.Attach succeeded for volume "ledger-pv"
