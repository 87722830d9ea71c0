format: 1
id: tkgi/console-ca-stale
title: The TKGI Management Console cannot connect to the BOSH Director
severity: error
confidence: likely
match:
  - all: ['GetInstanceByID: cannot get BOSH client']
    capture:
      - (?<director>[\w.-]+):25555
about: none
explains: [bosh/director-untrusted]
subject: TKGI Management Console
cause: >-
  The Management Console could not make a BOSH client. After the Ops Manager CA is rotated, consoles before 1.17.6,
  1.18.4 and 1.19.1 keep trusting only the old CA, and an upgrade fails with an unknown authority error.
steps:
  - text: See who signs the Director's certificate now.
    command: openssl s_client -connect {{director}}:25555 </dev/null 2>/dev/null | openssl x509 -noout -issuer -dates
    runOn: reporting-machine
    risk: read-only
  - text: >-
      Go through the console's configuration wizard, then Generate Configuration and Apply Configuration. This runs
      Apply Changes, which can restart VMs.
    runOn: management-console
    risk: disruptive
    byHand: the console accepts the new CA only from its wizard.
  - text: Start the upgrade again.
    runOn: management-console
    risk: read-only
    expect: It gets past the connection to the Director.
source: pivotal-cf/docs-pks release-notes.html.md.erb
references:
  - title: Known issues of TKGI 1.18
    url: https://docs.vmware.com/en/VMware-Tanzu-Kubernetes-Grid-Integrated-Edition/1.18/tkgi/GUID-release-notes.html#management-console-1-18-0-om-cert
examples:
  matches:
    - text: 'Error GetInstanceByID: cannot get BOSH client: x509: certificate signed by unknown authority'
  ignores:
    - 'GetInstanceByID: found instance'
