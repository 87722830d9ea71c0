format: 1
id: kubernetes/command-not-found
title: >-
  The command {{#program}}{{program}} {{/program}}of {{#pod}}pod {{pod}}{{/pod}}{{^pod}}a pod{{/pod}} is not in its
  image
severity: error
confidence: confirmed
match:
  - any: [executable file not found in, no such file or directory]
    pattern: '(?:start(?:ing)? container process|container init)[^\n]{0,40}exec: \\*"(?<program>[^"\\]+)'
    unless: [OCI runtime exec failed, probe]
  - all: [executable file, not found in $PATH]
    pattern: executable file `(?<program>[^`]+)` not found
    unless: [probe]
  - all: [no such file or directory]
    pattern: '^exec (?<program>/[^\s:]+): no such file|exec user process caused:? "?no such file'
    confidence: likely
  - all: executable file not found in
    pattern: '^\s*(?:caused:? \\*"?|process: )?exec: \\*"(?<program>[^"\\]+)'
    near:
      before: 2
      after: 0
      unless: [OCI runtime exec failed, probe]
    confidence: likely
key: [program]
defaults:
  pod: [Pod.name, origin.pod]
  namespace: [Pod.namespace, origin.namespace]
  owner: [workload.name, Pod.name, origin.pod]
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  The runtime cannot find the executable {{program|or:that the container starts}}. The pod's command is misspelt or has
  its arguments in the same string, the image has no such file (minimal images have no shell), or a volume hides it. If
  the file is there, its interpreter is missing: a script with Windows line endings, or a binary linked against another
  C library.
steps:
  - use: show-pod-commands
  - use: undo-newest-revision
  - route: Correct the command
    use: change-pod-template
    text: Correct the command, with one list item for each argument, or use an image that has it.
  - use: await-workload
source: kubernetes/kubernetes v1.34.3 (kubelet)
examples:
  matches:
    - text: >-
        Warning  Failed  9s  kubelet  Error: failed to create containerd task: failed to create shim task: OCI runtime
        create failed: runc create failed: unable to start container process: exec: "serve": executable file not found
        in $PATH: unknown
      expect:
        program: serve
    - text: 'exec /entrypoint.sh: no such file or directory'
      expect:
        program: /entrypoint.sh
    - text: 'exec: "serve": executable file not found in $PATH: unknown'
  ignores:
    - >-
      OCI runtime exec failed: exec failed: unable to start container process: exec: "bash": executable file not found
      in $PATH: unknown
