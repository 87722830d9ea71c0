format: 1
id: bosh/variable-missing
title: The Director cannot find variable {{variable}} in CredHub
severity: error
confidence: confirmed
match:
  - all: [Failed to find variable, from config server]
    pattern: Failed to find variable '+(?<variable>[^']+)'
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context] }
key: [deployment, guid]
about: none
explains: [bosh/template-not-rendered]
ask: [actor, exportFile]
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The manifest uses {{variable}}, and the config server (CredHub) answered that it does not exist or that the Director
  is not allowed to read it. It was never set or was deleted, its name is misspelt, or it is missing from the manifest's
  variables block.
steps:
  - text: As an administrator, look for it by name. This prints no values.
    command: credhub find --name-like {{variable}}
    runOn: credhub-cli
    risk: read-only
  - route: It exists
    text: >-
      Let the Director's client, written as uaa-client:NAME, read it. This replaces that client's permission on the same
      path.
    command: credhub set-permission --actor {{actor}} --path {{variable}} --operations read
    runOn: credhub-cli
    risk: changes
  - route: It was deleted
    text: >-
      Import it from a file that credhub export wrote. Leave only this credential in the file: every other one in it
      would be overwritten too.
    command: credhub import --file {{exportFile}}
    runOn: credhub-cli
    risk: changes
  - route: It is a password that was never set
    text: >-
      Set it. The command asks for the password. Give a new one only if nothing still relies on the old one.
    command: credhub set --name {{variable}} --type password
    runOn: credhub-cli
    risk: changes
  - route: Otherwise
    text: >-
      Correct the name in the manifest, or set a value of another type. Never regenerate a CA or encryption key while
      something relies on the old one.
    runOn: credhub-cli
    risk: changes
    byHand: only you have the value.
  - use: bosh-run-again
source: cloudfoundry/bosh src/bosh-director/lib/bosh/director/config_server/client.rb
references: [{ title: BOSH troubleshooting, url: 'https://bosh.io/docs/tips/#variables-permission' }]
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Failed to find variable '/lab/ledger/db_password' from config server: HTTP Code '404', Error: 'The request could not be completed'
      expect:
        variable: /lab/ledger/db_password
  ignores:
    - "Failed to fetch variable '/lab/x' from config server: Invalid JSON response"
