format: 1
id: kubernetes/exec-program-missing
title: The image has no program {{program}} for a probe, hook or kubectl exec to run
severity: warning
confidence: confirmed
match:
  - all: exec failed
    any: [executable file not found, no such file or directory]
    pattern: 'exec failed.*exec: \\*"(?<program>[^"\\]+)'
key: [program]
explains:
  - kubernetes/probe-failing
  - kubernetes/probe-restarts-container
  - kubernetes/container-crash-looping
  - kubernetes/pod-not-ready
  - kubernetes/workload-unavailable
defaults:
  namespace: [Pod.namespace]
subject: Program {{program}}
cause: >-
  A command was meant to run inside a running container, but {{program}} is not in its image or on its PATH. Slim and
  distroless images have no bash or curl, and a command given as one string with its arguments is treated as a file
  name.
steps:
  - use: describe-pod
  - use: undo-newest-revision
  - route: Correct the command
    use: change-pod-template
    text: >-
      In the probe or hook, use a program that the image has, with each argument as its own item, or use an httpGet
      probe. For a shell, use kubectl debug.
  - use: await-workload
source: runc, as quoted in public reports
examples:
  matches:
    - text: >-
        Liveness probe failed: OCI runtime exec failed: exec failed: unable to start container process: exec: "curl":
        executable file not found in $PATH: unknown
  ignores: ['OCI runtime exec failed: exec failed: cannot exec in a stopped container: unknown']
