format: 1
id: cse/quota-exceeded
title: A quota or allocation of the Cloud Director organization is exhausted
severity: error
confidence: confirmed
match:
  - any:
      - will exceed the VDC
      - would exceed the VDC's
      - exceed the storage quota
      - running VM quota
      - stored VM quota
      - The operation could not be performed, because there are insufficient
    pattern: (?i)exceed|insufficient|reached
about: none
explains: [$request-symptoms]
subject: Cloud Director
cause: >-
  The new VM or disk does not fit the organization VDC's CPU, memory or storage allocation, or the VM quota of the user
  or organization.
steps:
  - text: See the allocation and its use.
    command: vcd vdc info {{vdc}}
    runOn: vcd-cli
    risk: read-only
  - text: >-
      Raise the limit that the message names, free capacity, or ask for fewer or smaller nodes. Then repeat the
      operation.
    runOn: cloud-director-provider
    risk: changes
    byHand: it is a setting of Cloud Director, made in its portal.
  - use: repeat-operation
source: >-
  Cloud Director, as quoted in its public clients ("will exceed the VDC"). Unverified: the other wordings
examples:
  matches:
    - text: >-
        API Error: 400: The requested operation will exceed the VDC's storage quota: storage policy "gold" has 900 MB
        remaining
  ignores:
    - 'running VM quota: 20'
