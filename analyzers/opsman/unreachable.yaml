format: 1
id: opsman/unreachable
title: om cannot connect to Ops Manager
severity: error
confidence: confirmed
match:
  - any:
      - token could not be retrieved from target url
      - could not make api request
      - could not check Ops Manager status
      - could not determine initial configuration status
    pattern: no such host|connection refused|i/o timeout|no route to host|Client\.Timeout|deadline exceeded|502 Bad Gateway|503 Service|EOF
    capture:
      - https://(?<target>[\w.-]+(?::\d+)?)/
about: none
subject: Ops Manager
cause: >-
  The request got no answer. Common reasons: the target name does not resolve from here, a firewall or proxy blocks it,
  Ops Manager is still starting, or a long upload exceeded the request timeout.
steps:
  - text: See whether it answers.
    command: curl -sS -m 10 https://{{target}}/api/v0/info
    risk: read-only
  - text: Correct the target, DNS or proxy settings. For large uploads, raise --request-timeout.
    runOn: network
    risk: changes
    byHand: the fault is on the path to Ops Manager.
  - use: opsman-check-login
source: >-
  pivotal-cf/om network/oauth_client.go, api/available_products_service.go, commands/import_installation.go
examples:
  matches:
    - text: >-
        token could not be retrieved from target url: Post "https://opsman.example.net/uaa/oauth/token": dial tcp
        10.0.0.4:443: i/o timeout
  ignores: [token retrieved from target url]
