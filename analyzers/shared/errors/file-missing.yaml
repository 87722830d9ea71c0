about: A file does not exist.
strength: exact
priority: 73
any:
  - no such file or directory
  - FileNotFoundException
  - NoSuchFileException
  - FileNotFoundError
  - cannot find the file specified
  - cannot find the path specified
patterns: [\bENOENT\b]
unless: [ermission denied]
target: path
title: '{{#path}}{{path}} does not exist{{/path}}'
meaning: >-
  The program looks for a file or folder that is not there. It was never installed, created or mounted at that place,
  or the path in its settings is wrong.
steps:
  - if: path
    text: See how much of the path exists.
    command: namei -l {{path}}
    runOn: reporting-machine
    risk: read-only
  - text: Put the file there, or correct the path.
    runOn: reporting-machine
    risk: changes
    byHand: only the owner of the program knows what it should contain.
examples:
  - text: 'failed to load the settings: open /etc/app/app.toml: no such file or directory'
    title: /etc/app/app.toml does not exist
  - text: 'Errno::ENOENT: No such file or directory @ rb_sysopen - /var/run/app.pid'
    title: /var/run/app.pid
