format: 1
id: kubernetes/data-directory-not-writable
title: A container may not write to {{path}}
severity: error
confidence: likely
priority: -12
match:
  - any:
      - cannot create directory
      - can't create directory
      - changing ownership of
      - changing permissions of
      - cannot touch
    pattern: '(?:mkdir|chown|chmod|touch): [^/\n]{5,40}(?<path>/[^\s''’":]+)\S* (?:Permission denied|Operation not
      permitted|Read-only file system)'
    from: &in-pod pod|container|/(?:current|previous)\.log|^[^/]*$
  - all: [GF_PATHS_DATA, is not writable]
    pattern: GF_PATHS_DATA='(?<path>/[^']+)
  - all: [queries.active, permission denied]
    pattern: open (?<path>\S*queries\.active)
  - all: '[emerg]'
    any: ['13: Permission denied', '30: Read-only file system']
    pattern: (?:mkdir|open)\(\) "(?<path>/[^"]+)" failed
    from: *in-pod
  - all: 'AccessDeniedException: /'
    pattern: 'java\.nio\.file\.AccessDeniedException: (?<path>/[\w./-]+)'
    from: *in-pod
key: [namespace, owner]
defaults:
  pod: [Pod.name, origin.pod]
  namespace: [Pod.namespace, origin.namespace]
  owner: [workload.name, Pod.name, origin.pod]
about: { kind: Pod, name: pod, namespace: namespace }
lookUp:
  isElsewhere: >-
    has(self.spec.containers) && (self.spec.?securityContext.?fsGroup.hasValue() ||
    !self.spec.?volumes.orValue([]).exists(v, has(v.persistentVolumeClaim) && (self.spec.containers +
    self.spec.?initContainers.orValue([])).exists(c, c.?volumeMounts.orValue([]).exists(m, m.name == v.name &&
    (values.path + '/').startsWith(m.mountPath + '/'))))) ? 'yes' : ''
  isDeployment: >-
    values['workload.kind'] == 'Deployment' ? 'yes' : ''
  group: >-
    int(self.?spec.?securityContext.?runAsGroup.orValue(self.?spec.?securityContext.?runAsUser.orValue(1000)))
  podSpec: >-
    '{"securityContext":{"fsGroup":' + values.group + ',"fsGroupChangePolicy":"OnRootMismatch"}}'
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  The container's user has no permission to write to {{path}}. A volume belongs to root while the container runs as
  another user and the pod sets no fsGroup, an NFS export squashes root, or the path is on a read-only root file
  system.
steps:
  - use: show-pod-commands
  - route: The path is on a claim
    unless: isElsewhere
    use: patch-pod-template
    text: >-
      Set securityContext.fsGroup{{#group}} to {{group}}{{/group}}. The kubelet then gives the files on its volumes to
      that group, and lets the container write as that group.
  - route: The path is on a claim
    if: isDeployment
    unless: isElsewhere
    text: >-
      A volume that an old pod still uses keeps its owner. So if the new pods are not ready in a minute, this stops all
      pods of the Deployment and starts them again.
    command: >-
      kubectl rollout status -n {{namespace}} {{workload.rollout}} --timeout=1m || (scale=$(kubectl get -n {{namespace}}
      {{workload.rollout}} --subresource=scale -o 'jsonpath={.spec.replicas} {.status.selector}') && kubectl scale -n
      {{namespace}} {{workload.rollout}} --replicas=0 && { kubectl wait -n {{namespace}} --for=delete pods -l "${scale#*
      }" --timeout=5m; kubectl scale -n {{namespace}} {{workload.rollout}} --replicas="${scale%% *}"; })
    risk: disruptive
  - route: The path is elsewhere
    use: change-pod-template
    text: >-
      Mount an emptyDir at a scratch path. The folder of an NFS or hostPath volume needs its owner set at the source.
  - use: undo-newest-revision
  - use: await-workload
source: >-
  GNU coreutils (mkdir, chown, chmod); containerd/containerd integration/container_cgroup_writable_linux_test.go.
  Unverified: "cannot touch". Older and neighbouring wordings are from memory.
references:
  - {
      title: Configure a security context,
      url: 'https://kubernetes.io/docs/tasks/configure-pod-container/security-context/',
    }
examples:
  matches:
    - text: "mkdir: cannot create directory '/var/lib/shop/data': Permission denied"
      expect:
        path: /var/lib/shop/data
    - text: GF_PATHS_DATA='/var/lib/grafana' is not writable.
    - text: 'nginx: [emerg] mkdir() "/var/cache/nginx/client_temp" failed (30: Read-only file system)'
    - files:
        shop/logs/store-7c6d9f8b5d-4mzpk.log: "mkdir: can't create directory '/data/wal': Permission denied"
    - files:
        shop/logs/store/current.log: "mkdir: can't create directory '/data/wal': Permission denied"
  ignores: ["mkdir: cannot create directory '/var/lib/shop/data': File exists"]
