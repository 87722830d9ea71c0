format: 1
id: cse/config-invalid
title: CSE's configuration file has a missing, unknown or mistyped key
severity: error
confidence: confirmed
match:
  - any:
      - Missing and/or invalid key in
      - Incorrect type for property value
      - Cannot use AMQP message bus when working with api version
      - Unable to find `legacy_mode` under
about: none
explains: [$request-symptoms]
subject: Container Service Extension
cause: >-
  CSE compares config.yaml with the keys and types of its own version and refuses the file. It was written for another
  version, has a key at the wrong indentation, or combines settings that conflict. The lines next to the message name
  the keys.
steps:
  - text: Print a sample for this version to compare with.
    command: cse sample
    risk: read-only
  - text: Correct the section that the message names. Keep a private copy of the old configuration.
    risk: changes
    byHand: only you know the right values for the file.
  - use: cse-check-config
source: >-
  vmware/container-service-extension container_service_extension/common/utils/core_utils.py,
  container_service_extension/installer/config_validator.py, container_service_extension/server/cli/server_cli.py
examples:
  matches:
    - text: 'KeyError: "Missing and/or invalid key in config file ''broker'' section"'
  ignores:
    - Config file 'config.yaml' is valid
