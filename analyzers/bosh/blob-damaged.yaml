format: 1
id: bosh/blob-damaged
title: A release, package or stemcell file is damaged or missing
severity: error
confidence: likely
match:
  - all: [Expected stream to have digest]
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $task-above] }
  - all: [Blobstore object, not found]
    pattern: Blobstore object '[^']+' not found
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $task-above] }
  - all: [Getting dav blob, 'Wrong response code: 404']
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $task-above] }
key: [deployment, guid]
ask: [file]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  A file did not match its recorded checksum, or the Director's blobstore no longer has it. Common reasons: it was
  truncated in transfer to the site, or the blobstore lost it, for example after a full disk or a restore of the
  database alone.
steps:
  - { use: bosh-read-task, expect: 'It names the release, package or stemcell.' }
  - text: Compare your copy of the file with the publisher's checksum.
    command: sha256sum {{file}}
    risk: read-only
  - { use: bosh-upload-release, route: A release or package, with: { releaseFile: file } }
  - { use: bosh-upload-stemcell, route: A stemcell, with: { stemcellFile: file } }
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh-cli vendor/github.com/cloudfoundry/bosh-utils/crypto/digest.go; cloudfoundry/bosh
  src/bosh-director/lib/bosh/director/blobstore/; cloudfoundry/bosh-davcli client/client.go
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Action Failed get_task: Fetching package blob: Expected stream to have digest 'ab12' but was 'cd34'
  ignores:
    - Verifying digest of the stemcell... Finished
