format: 1
id: bosh/config-server-failing
title: The Director cannot use its config server (CredHub)
severity: error
confidence: likely
match:
  - all: ['from config server: HTTP Code']
    pattern: Failed to fetch variable '+(?<variable>[^']+)'
    capture:
      - HTTP Code '+(?<status>\d+)
      - $guid
    near: { before: 200, after: 0, capture: [$context] }
  - all: [Config Server failed to generate value]
    capture:
      - value for '+(?<variable>[^']+)'
      - HTTP Code '+(?<status>\d+)
      - $guid
    near: { before: 200, after: 0, capture: [$context] }
key: [deployment, guid]
about: none
explains: [bosh/template-not-rendered]
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  A request to CredHub for {{variable|or:a variable}} failed{{#status}} with HTTP {{status}}{{/status}}. Common reasons:
  CredHub, its database or the UAA that it uses to log in is down or refuses the Director, or CredHub rejects the
  variable's definition; the message's last part says which.
steps:
  - text: See whether credhub, uaa and the database run, and read CredHub's log.
    command: sudo /var/vcap/bosh/bin/monit summary; sudo tail -n 100 /var/vcap/sys/log/credhub/credhub.log
    runOn: bosh-director
    risk: read-only
  - text: Correct what it reports.
    runOn: bosh-director
    risk: changes
    byHand: the fault can be in CredHub, UAA, the database or the variable's definition.
  - use: bosh-run-again
source: cloudfoundry/bosh src/bosh-director/lib/bosh/director/config_server/client.rb
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Failed to fetch variable '/lab/ledger/tls' from config server: HTTP Code '500', Error: 'An application error occurred'
      expect: { status: '500' }
  ignores:
    - "Failed to find variable '/lab/x' from config server: HTTP Code '404'"
