format: 1
id: opsman/ca-expired
title: A certificate of the BOSH Director or its agents has expired
severity: critical
confidence: confirmed
match:
  - all: [certificate has expired]
    unless: [' is before ']
    pattern: :(?:6868|25555|4222)\b|(?i:\bnats\b|mbus)
    capture: ' is after (?<expiry>[\dT:-]+Z)'
    near:
      before: 10
      after: 0
      any: [':6868', ':25555', bosh, vcap]
  - all: [certificate has expired]
    unless: [' is before ']
    capture: ' is after (?<expiry>[\dT:-]+Z)'
    near:
      before: 4
      after: 0
      all: [instance 'bosh/0']
about: none
reach: cluster
explains: [bosh/agent-unresponsive, bosh/new-vm-unreachable, opsman/apply-changes-failed, opsman/director-deploy-failed]
references: [{ title: Broadcom KB 298006, url: 'https://knowledge.broadcom.com/external/article/298006' }]
subject: Ops Manager and the BOSH Director
cause: >-
  A certificate that Ops Manager, the BOSH Director and its agents use between them has expired{{#expiry}} (on
  {{expiry}}){{/expiry}}. Usually the root CA and the NATS CA have expired with it, in which case Apply Changes cannot
  reach the Director's agent and every VM shows as unresponsive. Workloads keep running, but BOSH cannot manage or
  repair them. A clock that is very wrong gives the same error.
steps:
  - text: Rule out the clock.
    command: date -u
    runOn: opsman-vm
    risk: read-only
  - text: See the dates of the certificate authorities.
    command: om certificate-authorities
    risk: read-only
  - use: opsman-check-certificates
  - text: 'Export the installation settings, and keep the file safe: it contains every credential.'
    command: (umask 077; test ! -e installation.zip && om export-installation --output-file installation.zip && unzip -tq installation.zip)
    risk: read-only
    expect: 'unzip finds no errors. Otherwise there is no backup: do not continue.'
  - route: No CA has expired
    text: Regenerate the leaf certificates that Ops Manager issues.
    command: om regenerate-certificates
    risk: changes
  - { use: opsman-apply-all, route: No CA has expired }
  - route: A CA has expired
    text: >-
      Follow the vendor's procedure for an expired root CA: it recreates every VM and causes downtime. Turn the
      resurrector off first, back up TKGI clusters, and do not let cloud-check recreate VMs meanwhile.
    runOn: vendor-support
    risk: disruptive
    byHand: it skips safety checks, and the vendor asks to be involved.
  - use: bosh-check-vms
source: https://knowledge.broadcom.com/external/article/298006
examples:
  matches:
    - text: |-
        Deploying:
          Creating instance 'bosh/0':
            Post "https://10.9.0.2:6868/agent": x509: certificate has expired or is not yet valid: current time 2026-02-03T10:00:00Z is after 2026-01-30T08:00:00Z
      expect: { expiry: '2026-01-30' }
    - text: 'Get "https://10.9.0.2:25555/info": x509: certificate has expired or is not yet valid'
  ignores:
    - 'Get "https://10.9.0.7:6443/api": x509: certificate has expired or is not yet valid'
