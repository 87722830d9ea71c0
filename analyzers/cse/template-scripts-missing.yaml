format: 1
id: cse/template-scripts-missing
title: The CSE server lacks the script {{script}} of template {{templateName}}
severity: error
confidence: confirmed
match:
  - all: [No such file or directory, cse_scripts]
    pattern: >-
      No such file or directory: '(?<path>[^']*\.cse_scripts/(?:(?<cookbook>\d+\.\d+\.\d+)/)?(?<templateName>[^/']+)_rev(?<revision>\d+)/(?<script>[^']+))'
key: [templateName, revision]
about: none
explains:
  - cse/cloud-director-error
  - cse/creation-failed
  - cse/cloud-director-login-failed
  - cse/command-failed
subject: Template {{templateName}}
cause: >-
  A template has two parts: its image in the catalog, and scripts that CSE downloads to ~/.cse_scripts of the
  user who installs it. The catalog offers the template, but {{path}} does not exist, so the operation fails after
  its VMs are made. The scripts are not there when another user or machine installed the template, or the install
  skipped it.{{#cookbook}} After an upgrade from CSE 3.0, they are still one folder higher than {{cookbook}},
  where CSE 3.1 looks.{{/cookbook}}
steps:
  - text: As the user that runs CSE, see which scripts it has.
    command: ls -R ~/.cse_scripts
    risk: read-only
  - text: >-
      As that user, install the template again. Without --force, this downloads the missing scripts and keeps the image.
      With no access to the template repository, copy the folder from the machine that has it instead.
    command: cse template install {{templateName}} {{revision}} -c {{configFile}}
    risk: changes
  - text: Check that the script is there, then repeat the operation.
    command: test -s {{path}}
    risk: read-only
source: >-
  vmware/container-service-extension installer/templates/{local_template_manager,remote_template_manager}.py,
  installer/configure_cse.py, docs/cse3_1/KNOWN_ISSUES.md
examples:
  matches:
    - text: >-
        FileNotFoundError: [Errno 2] No such file or directory: '/opt/cse/.cse_scripts/1.0.0/photon-v2_k8-1.14_weave-2.5.2_rev4/node.sh'
      expect: { templateName: photon-v2_k8-1.14_weave-2.5.2, revision: '4' }
  ignores: ["FileNotFoundError: [Errno 2] No such file or directory: '/opt/cse/config.yaml'"]
