about: A file system or a database accepts no writes.
strength: exact
priority: 85
any:
  - read-only file system
  - You can't write against a read only
  - in a read-only transaction
  - with the --read-only option
  - with the --super-read-only option
  - attempt to write a readonly database
  - NotWritablePrimary
capture: [(?i)(?<files>read-only file system)]
target: path
meaning: >-
  {{#files}}The program writes{{#path}} to {{path}}{{/path}} on a file system that is mounted read-only. That is how
  readOnlyRootFilesystem, a ConfigMap and a Secret are mounted, and what the kernel does to a disk after I/O
  errors.{{/files}}{{^files}}The program writes to a database that accepts only reads, such as a replica.{{/files}}
steps:
  - if: files
    text: See what is mounted read-only.
    command: grep -E ' ro[, ]' /proc/mounts
    runOn: reporting-machine
    risk: read-only
  - if: files
    text: >-
      Give that path a volume that is writable, such as an emptyDir. If the kernel log has I/O errors, repair the disk
      instead.
    runOn: source
    risk: changes
    byHand: the fix depends on why it is read-only.
  - unless: files
    text: Point the program at the primary, or make that server writable again.
    runOn: other-system
    risk: changes
    byHand: each database has its own way.
examples:
  - 'mkdir /var/cache/app: read-only file system'
  - "ReplyError: READONLY You can't write against a read only replica."
