format: 1
id: kubernetes/inotify-limit-reached
title: The inotify limits are used up{{#node}} on {{node}}{{/node}}
severity: error
confidence: confirmed
priority: 15
match:
  - any: [inotify, fsnotify, file watcher]
    pattern: (?i)too many open files|no space left on device|limit (?:on .{0,40})?reached|has been reached
  - any:
      - Failed to allocate directory watch
      - System limit for number of file watchers reached
      - Failed to add /run/systemd/ask-password to directory watch
explains: [$node-down, kubernetes/container-crash-looping]
subject: Node {{node|or:of unknown name}}
cause: >-
  The kernel's per-user limit on inotify instances or watches is reached, and all containers that run as root share it.
  Despite the words "too many open files" or "no space left on device", neither ulimit nor the disk is the cause:
  fs.inotify.max_user_instances (128 by default) or max_user_watches is too low.
steps:
  - text: Read the limits.
    command: sysctl fs.inotify.max_user_instances fs.inotify.max_user_watches
    runOn: node-shell
    risk: read-only
    expect: Skip the step for one that is already higher than its new value.
  - { use: set-sysctl, values: { setting: fs.inotify.max_user_instances, value: '8192' } }
  - { use: set-sysctl, values: { setting: fs.inotify.max_user_watches, value: '1048576' }, notOn: [supervisor] }
  - text: Check the limits, then let what failed start again.
    command: test "$(sysctl -n fs.inotify.max_user_instances)" -ge 8192 && test "$(sysctl -n
      fs.inotify.max_user_watches)" -ge 1048576
    runOn: node-shell
    risk: read-only
source: >-
  kubernetes/kubernetes v1.34.3 (kubelet). Unverified: "file watcher", "Failed to allocate directory watch", "System
  limit for number of file watchers reached", "Failed to add /run/systemd/ask-password to directory watch".
examples:
  matches:
    - text: 'failed to create fsnotify watcher: too many open files'
    - text: '"Failed to start cAdvisor" err="inotify_add_watch /sys/fs/cgroup/cpu: no space left on device"'
  ignores: ['accept tcp [::]:8080: accept4: too many open files']
