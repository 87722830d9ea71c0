format: 1
id: cse/template-customization-failed
title: The script that prepares a CSE template failed inside its VM
severity: error
confidence: confirmed
match:
  - any: [Failed VM customization, VM customization script execution failed]
about: none
explains: [$request-symptoms]
subject: Container Service Extension
cause: >-
  CSE starts a temporary VM and runs the template's script there, which installs packages from the internet. It failed.
  Common reasons: the VM's network has no address, DNS or route out, or a package version or repository that the script
  names no longer exists.
steps:
  - text: Find the output of the script in the installation log.
    command: ls -t ~/.cse-logs | head
    risk: read-only
  - text: >-
      Give the network in the broker section a static IP pool, DNS and access to the repositories, or choose a newer
      revision of the template.
    runOn: cloud-director-provider
    risk: changes
    byHand: the network of the nodes is set up in the portal, or outside Cloud Director.
  - use: cse-install-template
  - text: Check that the server offers it.
    command: vcd cse template list | grep -F {{templateName}}
    runOn: vcd-cli
    risk: read-only
source: >-
  vmware/container-service-extension container_service_extension/installer/templates/template_builder.py,
  container_service_extension/rde/backend/cluster_service_1_x.py
examples:
  matches:
    - text: 'Exception: Failed VM customization'
  ignores: [Waiting for VM customization]
