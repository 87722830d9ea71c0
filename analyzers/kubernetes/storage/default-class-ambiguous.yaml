format: 1
id: kubernetes/default-class-ambiguous
title: More than one {{kind}} is marked as the default
severity: error
confidence: confirmed
match:
  - all: default StorageClasses were found
    unless: choosing
    set:
      kind: StorageClass
  - all: default snapshot classes were found
    set:
      kind: VolumeSnapshotClass
key: [kind]
about: none
lookUp:
  prefix: >-
    values.kind == 'StorageClass' ? 'storageclass' : 'snapshot.storage'
ask: [manifest, otherClass]
subject: The default {{kind}}
cause: A request that names no class is refused, because several have the is-default-class annotation.
steps:
  - text: See which are marked.
    command: kubectl get {{kind|lower}} -o yaml | grep -E '^    name:|is-default-class'
    risk: read-only
  - text: Remove the annotation from each class that should not be the default.
    command: >-
      kubectl annotate {{kind|lower}} {{otherClass}} {{prefix}}.kubernetes.io/is-default-class=false --overwrite
    risk: changes
    edits: { kind: kind, name: otherClass }
  - use: check-admitted
source: 'kube-apiserver. Unverified: "default snapshot classes were found"'
references:
  - title: Change the default StorageClass
    url: https://kubernetes.io/docs/tasks/administer-cluster/change-default-storage-class/
examples:
  matches:
    - text: 'persistentvolumeclaims "data" is forbidden: Internal error occurred: 2 default StorageClasses were found'
  ignores: ['2 default StorageClasses were found, choosing the newest']
