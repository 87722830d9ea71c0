format: 1
id: tkgi/floating-ip-taken
title: The floating IP address {{#ip}}{{ip}} {{/ip}}that the cluster needs is already allocated
severity: error
confidence: confirmed
match:
  - all: ['ErrorCode:5141']
    capture: IP Address (?<ip>\d+\.\d+\.\d+\.\d+)
  - all: [an error occurred during FIP allocation]
    confidence: likely
    near:
      before: 6
      after: 0
      unless: [exhausted, 'ErrorCode:5109']
ask: [profile, profileFile]
about: none
explains: [bosh/lifecycle-script-failed, tkgi/nsx-request-failed]
subject: NSX floating IP pool
cause: >-
  NSX refused to allocate an address from the floating IP pool{{#ip}} because {{ip}} is in use{{/ip}}{{^ip}}, most
  likely because it is in use{{/ip}}. TKGI allocates addresses from the start of the pool, even those that network
  profiles name, so the two collide and the cluster's creation fails.
steps:
  - text: See which addresses the cluster's profile names.
    command: tkgi network-profile {{profile}}
    risk: read-only
  - text: Look at the pool's allocations.
    runOn: nsx-manager
    risk: read-only
  - text: Write a profile under a new name, with free addresses from the end of the pool's range, and create it.
    command: tkgi create-network-profile {{profileFile}}
    risk: changes
  - { use: tkgi-run-again, text: Give the cluster the new profile. }
source: pivotal-cf/docs-pks troubleshoot-issues.html.md.erb
examples:
  matches:
    - text: level=error msg="[409] allocateOrReleaseFromIpPoolConflict ErrorCode:5141 ErrorMessage:Requested IP Address 10.60.0.8 is already allocated."
      expect: { ip: 10.60.0.8 }
    - text: 'Error: an error occurred during FIP allocation'
  ignores:
    - level=info msg="FIP allocation done"
