format: 1
id: opsman/import-failed
title: The exported installation cannot be imported
severity: error
confidence: likely
match:
  - any: [failed to import installation, failed to load installation]
wraps: true
about: none
fallback: true
ask: [file]
subject: Ops Manager
cause: >-
  Ops Manager did not accept the export. It must be a complete archive, imported into a new Ops Manager that is not yet
  set up, with the decryption passphrase of the old one and enough free disk. Keep the old VM and the export until it
  has worked.
steps:
  - text: Test the archive.
    command: unzip -tq {{file}}
    risk: read-only
  - use: type-secret
    values: { variable: OM_DECRYPTION_PASSPHRASE }
    text: The import needs the passphrase of the old Ops Manager.
  - text: >-
      Point om at a fresh Ops Manager VM of a supported version, and import again. Keep the old VM, powered off, and the
      archive until this has succeeded.
    command: om import-installation --installation {{file}}
    risk: changes
  - use: opsman-check-login
source: pivotal-cf/om commands/import_installation.go
examples:
  matches:
    - text: 'failed to import installation: request failed: unexpected response'
  ignores: [finished import]
