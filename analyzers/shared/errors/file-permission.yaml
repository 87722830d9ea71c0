about: The kernel denies an operation to a process.
strength: exact
priority: 71
any: [permission denied, operation not permitted, 'AccessDeniedException: /']
patterns: [\bEACCES\b|\bEPERM\b]
target: path
meaning: >-
  The user that the program runs as may not do this{{#path}} to {{path}}{{/path}}. File owners and modes decide that,
  and so do runAsUser, fsGroup, capabilities, SELinux and AppArmor.
steps:
  - if: path
    text: Compare the user with the owners and modes on the path.
    command: id && namei -l {{path}}
    runOn: reporting-machine
    risk: read-only
  - text: Give that user the access that it needs, or run the program as the user that it is made for.
    runOn: source
    risk: changes
    byHand: only its owner knows which access is right.
examples: ['mkdir /data/db: permission denied', "Error: EACCES: permission denied, open '/app/cache.json'"]
