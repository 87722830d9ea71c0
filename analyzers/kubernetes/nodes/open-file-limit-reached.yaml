format: 1
id: kubernetes/open-file-limit-reached
title: A process has reached its limit of open files
severity: error
fallback: true
match:
  - any: [too many open files, 'VFS: file-max limit']
ask: [pid, newLimit]
explains: [kubernetes/node-not-ready]
subject: >-
  {{#origin.pod}}Pod {{origin.pod}}{{/origin.pod}}{{^origin.pod}}{{origin.unit|or:A process}}{{/origin.pod}}{{#node}}
  on {{node}}{{/node}}
cause: >-
  The process cannot open another file or socket. It leaks descriptors, or its limit (LimitNOFILE, which containers
  inherit from the runtime) is too low for its load. If it was creating a file watcher, the limit is
  fs.inotify.max_user_instances instead.
steps:
  - text: Compare the process's descriptors with its limit.
    command: ls /proc/{{pid}}/fd | wc -l; grep 'open files' /proc/{{pid}}/limits
    runOn: node-shell
    risk: read-only
  - text: >-
      Raise the limit of the running process. This lasts until it restarts, so also raise LimitNOFILE of its service or
      the runtime. If the count keeps growing, it leaks, and only a fix in the program solves that.
    command: prlimit --pid {{pid}} --nofile={{newLimit}}
    runOn: node-shell
    risk: changes
    notOn: [supervisor]
  - { use: ask-supervisor-support, onlyOn: [supervisor] }
  - text: Check that it uses less than 90% of its limit.
    command: limit=$(awk '/open files/ { print $4 * 0.9 }' OFMT=%.0f /proc/{{pid}}/limits) && test "$(ls
      /proc/{{pid}}/fd | wc -l)" -lt "$limit"
    runOn: node-shell
    risk: read-only
source: 'kubernetes/kubernetes v1.34.3 (kubelet). Unverified: "VFS: file-max limit".'
examples:
  matches:
    - text: 'http: Accept error: accept tcp [::]:8080: accept4: too many open files; retrying in 1s'
  ignores: ['failed to create fsnotify watcher: too many open files']
