format: 1
id: cse/config-not-decrypted
title: CSE cannot decrypt its configuration file
severity: error
confidence: confirmed
match:
  - any:
      - 'Decryption failed: Invalid password'
      - Config file decryption failed
about: none
explains: [$request-symptoms]
subject: Container Service Extension
cause: >-
  CSE expects an encrypted configuration file. The password (CSE_CONFIG_PASSWORD for the service) is wrong, or the
  file is plain text.
steps:
  - route: The password is wrong
    use: type-secret
    values: { variable: CSE_CONFIG_PASSWORD }
    expect: If the check passes, give the service the same value.
  - { use: cse-check-config, route: 'The password is wrong' }
  - route: The file is plain text
    text: Encrypt it with a password of your choice, and make the service use the new file.
    command: >-
      (umask 077; test ! -e encrypted-config.yaml && cse encrypt {{configFile}} --output encrypted-config.yaml)
    risk: changes
  - { use: cse-check-config, route: 'The file is plain text', values: { configFile: encrypted-config.yaml } }
source: >-
  vmware/container-service-extension container_service_extension/server/cli/server_cli.py,
  container_service_extension/common/constants/server_constants.py
examples:
  matches:
    - text: 'Config file decryption failed: invalid decryption password'
  ignores: [Decrypting config.yaml]
