format: 1
id: velero/storage-location-unavailable
title: Velero cannot use its backup storage location{{#location}} {{location}}{{/location}}
severity: error
confidence: likely
match:
  - all: BackupStorageLocation
    any: [is unavailable, is in Unavailable, 'is invalid, marking as unavailable']
    capture:
      - BackupStorageLocation \\*"(?<location>[\w.-]+)
      - 'is unavailable: (?<detail>[^\n]{1,})'
  - any:
      - Error listing backups in backup store
      - Backup store contains invalid top-level directories
      - backup storage location is invalid
    capture: ['error="(?<detail>[^\n]{1,})']
wraps: detail
about: none
defaults:
  namespace: [origin.namespace]
ask: [caFile]
subject: BackupStorageLocation {{location|or:of unknown name}}
cause: Velero cannot list its bucket, so no backup or restore runs.
usually: >-
  The credentials, bucket, region or s3Url are wrong, the certificate of the object store is not trusted (caCert), or
  the bucket contains other data and no prefix is set.
steps:
  - text: Read the settings and the last error.
    command: kubectl -n {{namespace}} get backupstoragelocations.velero.io -o yaml
    risk: read-only
  - route: The credentials are wrong
    use: set-secret-key
    with: { secretNamespace: namespace }
    text: >-
      Write the right credentials to a private file. The location's credential field names the Secret and its key;
      without one they are usually cloud-credentials and cloud.
  - route: The certificate is not trusted
    text: Give the location the CA of the object store.
    command: >-
      ca=$(base64 -w0 {{caFile}}) && kubectl patch backupstoragelocations.velero.io -n {{namespace}} {{location}} --type
      merge -p '{"spec":{"objectStorage":{"caCert":"'"$ca"'"}}}'
    risk: changes
    edits: { kind: BackupStorageLocation, name: location, namespace: namespace }
  - route: Another cause
    text: Correct the bucket, prefix, region or s3Url.
    risk: changes
    byHand: only the owner of the object store knows them.
    forUnknownError: true
  - text: Check that every location is available.
    command: >-
      kubectl wait -n {{namespace}} --for='jsonpath={.status.phase}=Available' backupstoragelocations.velero.io --all
      --timeout=3m
    risk: read-only
source: >-
  vmware-tanzu/velero pkg/controller/backup_storage_location_controller.go. Unverified: the older wordings
examples:
  matches:
    - text: >-
        BackupStorageLocation "default" is unavailable: rpc error: code = Unknown desc = NoSuchBucket: The specified
        bucket does not exist
  ignores: ['BackupStorageLocations is valid, marking as available']
