format: 1
id: opsman/rotation-unfinished
title: An earlier certificate rotation was never finished
severity: error
confidence: confirmed
match:
  - all: [more than one signing version of a certificate authority]
about: none
ask: [ca]
subject: Certificate rotation
cause: >-
  A certificate authority has more than one version that signs certificates, so the safety check refuses to continue. A
  previous rotation stopped before every leaf certificate was regenerated and deployed.
steps:
  - text: Logged in to CredHub, see the versions of the CA that the error names.
    command: maestro topology --name {{ca}}
    runOn: opsman-vm
    risk: read-only
  - text: >-
      Only if the active versions of its leaf certificates are signed by different versions of the CA, regenerate them.
    command: maestro regenerate leaf --signed-by {{ca}}
    runOn: opsman-vm
    risk: changes
  - use: opsman-finish-rotation
source: pivotal-cf/docs-ops-manager security/pcf-infrastructure/troubleshoot-cert-errors.html.md.erb
references:
  - title: Troubleshooting CredHub Maestro safety violations
    url: https://docs.vmware.com/en/VMware-Tanzu-Operations-Manager/3.0/vmware-tanzu-ops-manager/security-pcf-infrastructure-troubleshoot-cert-errors.html
examples:
  matches:
    - text: |-
        safety_violations:
        - violation: there is more than one signing version of a certificate authority
  ignores:
    - 'safety_violations: []'
