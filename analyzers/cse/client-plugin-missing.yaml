format: 1
id: cse/client-plugin-missing
title: vcd-cli does not offer the CSE command
severity: error
confidence: confirmed
match:
  - any:
      - No such command "cse"
      - No such command 'cse'
  - any: [No such command, No module named]
    pattern: No module named '?container_service_extension
about: none
explains: [$request-symptoms]
subject: Container Service Extension
cause: >-
  The CSE client is a plugin of vcd-cli. It is not listed under extensions in ~/.vcd-cli/profiles.yaml, or is not
  installed in the Python environment that runs vcd.
steps:
  - text: Check that it is installed beside vcd-cli.
    command: python3 -m pip show container-service-extension vcd-cli
    runOn: vcd-cli
    risk: read-only
  - text: Register it with vcd-cli.
    command: vcd profile extension add container_service_extension.client.cse
    runOn: vcd-cli
    risk: changes
  - text: Check the command.
    command: vcd cse version
    runOn: vcd-cli
    risk: read-only
source: >-
  vmware/container-service-extension docs/cse2_6/INSTALLATION.md. Unverified: "No such command 'cse'", "No module named"
examples:
  matches:
    - text: 'Error: No such command "cse".'
  ignores:
    - 'Error: No such command "vapps".'
