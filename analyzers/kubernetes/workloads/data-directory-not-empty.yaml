format: 1
id: kubernetes/data-directory-not-empty
title: The database will not initialise in the root of its volume, which is not empty
severity: error
confidence: confirmed
match:
  - all: contains a lost+found directory
  - all: [initdb, exists but is not empty]
    capture: 'directory "(?<directory>/[\w./-]+)" exists'
    confidence: likely
  - all: initialize specified but the data directory has files
    confidence: likely
defaults:
  pod: [origin.pod]
  namespace: [origin.namespace]
lookUp:
  podSpec: >-
    '{"containers":[{"name":"' + values.containerName + '","env":[{"name":"PGDATA","value":"' + values.directory +
    '/pgdata"}]}]}'
subject: Pod {{pod|or:of the database}}
cause: >-
  The database initialises only an empty directory. A new ext4 volume has lost+found at its root, so mounting it
  directly at the data directory fails; files left by an earlier attempt have the same effect.
steps:
  - use: describe-pod
  - route: The volume has no database yet
    use: patch-pod-template
    text: >-
      Put the data of {{containerName|or:the container}} in a subdirectory, with
      {{#podSpec}}PGDATA={{directory}}/pgdata{{/podSpec}}{{^podSpec}}PGDATA or a subPath on the mount{{/podSpec}}. An
      empty database is created there.
  - route: It should contain a database
    text: >-
      Find out why the database is not recognised, such as a wrong mount path or version. Delete nothing on the volume.
    risk: changes
    byHand: only its owner knows what the volume should contain.
  - use: await-workload
source: 'PostgreSQL initdb, as quoted in public reports. Unverified: the MySQL wording'
examples:
  matches:
    - text: It contains a lost+found directory, perhaps due to it being a mount point.
  ignores: [PostgreSQL Database directory appears to contain a database; Skipping initialization]
