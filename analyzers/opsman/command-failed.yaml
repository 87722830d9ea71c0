format: 1
id: opsman/command-failed
title: om {{command}} failed
severity: error
confidence: likely
match:
  - all:
      - could not execute "
    unless: [installation was unsuccessful]
    pattern: |-
      could not execute "(?<command>[a-z]+(?:-[a-z]+)+|curl|interpolate|credentials)": (?<reason>[^\n]{1,})
wraps: reason
about: none
fallback: true
symptom: true
priority: -25
subject: Ops Manager
cause: The om command {{command}} stopped. For an error on the server, the log of Ops Manager has the reason.
steps:
  - text: Read its log for that time. Keep it private.
    command: sudo tail -n 200 /var/log/opsmanager/production.log
    runOn: opsman-vm
    risk: read-only
  - text: Fix what it reports, and repeat om {{command}}.
    runOn: same-place
    risk: read-only
    byHand: Bundlescope does not know this error of om.
    forUnknownError: true
source: pivotal-cf/om commands/download_product.go
examples:
  matches:
    - text: 'could not execute "delete-product": the tide is out'
      expect: { value: tide is out }
  ignores:
    - 'could not execute "ls": not found'
