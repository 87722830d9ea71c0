format: 1
id: bosh/cli-not-set-up
title: The BOSH CLI was not told which Director or deployment to use
severity: error
confidence: confirmed
match:
  - any: [Expected non-empty Director URL, Expected non-empty deployment name]
about: none
subject: The BOSH CLI
cause: >-
  The command has no -e or -d option, and BOSH_ENVIRONMENT or BOSH_DEPLOYMENT is not set in this shell. sudo and new
  sessions drop those variables.
steps:
  - text: List the Directors that the CLI knows.
    command: bosh environments
    risk: read-only
  - text: Set one for this shell.
    command: export BOSH_ENVIRONMENT={{environment}}
    risk: changes
  - text: List its deployments. Give one with -d where a command needs it.
    command: bosh deployments --column=name
    risk: read-only
source: cloudfoundry/bosh-cli cmd/log_out.go, director/deployment.go
examples:
  matches:
    - text: |-
        Expected non-empty Director URL

        Exit code 1
  ignores: [Using environment 10.0.0.6]
