format: 1
id: cse/config-file-exposed
title: CSE refuses a configuration file that others can read
severity: error
confidence: confirmed
match:
  - any: [Remove execute permission of the Owner, permission of the Group, permission of Others]
    pattern: Remove [a-z, ]+permission
about: none
explains: [$request-symptoms]
subject: Container Service Extension
cause: The file contains passwords, so CSE accepts it only when its owner alone can read and write it.
steps:
  - text: Restrict it.
    command: chmod 600 {{configFile}}
    risk: changes
  - use: cse-check-config
source: >-
  vmware/container-service-extension container_service_extension/common/utils/core_utils.py. Unverified: "permission of
  the Group", "permission of Others"
examples:
  matches:
    - text: Remove read, write, execute permission of the Group for the file config.yaml
  ignores: [Checked permission of the Group]
