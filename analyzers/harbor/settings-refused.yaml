format: 1
id: harbor/settings-refused
title: "Harbor's installer refuses harbor.yml: {{fault}}"
severity: error
confidence: confirmed
match:
  - any: [The protocol is https but attribute ssl_cert]
    set:
      fault: https has no certificate or key
      cure: >-
        Set https.certificate and https.private_key to your files. To serve plain HTTP, comment out the whole
        https section.
  - any: [127.0.0.1 can not be the hostname, 'root:Please specify hostname']
    set:
      fault: hostname is not set to a real name
      cure: Set hostname to the name or address by which clients reach this machine.
  - all: ["No such file or directory: '/hostfs/"]
    set:
      fault: a file that it names does not exist
      cure: >-
        Correct the path. The installer runs in a container that sees this machine under /hostfs, so the path
        is what follows that, and an absolute symbolic link does not work.
    near:
      any: [/usr/src/app/, prepare base dir]
      before: 40
      after: 0
ask: [harbor]
about: none
subject: Harbor
cause: The prepare step stops before it writes any settings. {{cure}}
steps:
  - text: Correct harbor.yml.
    runOn: registry
    risk: changes
    byHand: only you know the name and the files.
  - text: Run install.sh again. A running Harbor is stopped and started.
    runOn: registry
    risk: disruptive
    byHand: it needs the options that you gave it before.
  - use: harbor-check-health
source: goharbor/harbor make/photon/prepare/utils/configs.py, make/prepare
references:
  - title: Harbor installation and configuration
    url: https://goharbor.io/docs/latest/install-config/
examples:
  matches:
    - text: |-
        Error happened in config validation...
        ERROR:root:Error: The protocol is https but attribute ssl_cert is not set
    - text: ERROR:root:127.0.0.1 can not be the hostname
    - text: |-
        prepare base dir is set to /opt/harbor
        FileNotFoundError: [Errno 2] No such file or directory: '/hostfs/data/cert/reg.key'
  ignores: ["FileNotFoundError: [Errno 2] No such file or directory: '/hostfs/proc/1/mounts'"]
