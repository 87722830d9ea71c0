format: 1
id: opsman/verifier-failed
title: Ops Manager's check {{verifier}} failed
severity: error
confidence: likely
match:
  - all: [Verifier]
    unless: [enabled]
    pattern: '(?:type: |"type": ?"|verifier: )(?<verifier>[A-Z]\w+Verifier)\b'
    near:
      before: 3
      after: 3
      any: [error, fail]
      unless: [enabled]
key: [verifier]
about: none
subject: Ops Manager
cause: >-
  Before it deploys, Ops Manager tests its settings against the environment, and {{verifier}} failed. Nothing was
  deployed. The text next to it names the setting, address or object that could not be confirmed from the Ops Manager
  VM.
steps:
  - use: opsman-check-ready
  - text: Correct the setting or the environment. Turn {{verifier}} off only once you know that it is wrong.
    runOn: opsman
    risk: changes
    byHand: each verifier tests something else at your site.
  - use: opsman-check-ready
source: pivotal-cf/om commands/pre_deploy_check.go
examples:
  matches:
    - text: |-
        [X] director: p-bosh
            Error: Cannot reach gateway with IP 10.9.0.1
            verifier: NetworksPingableVerifier
      expect: { verifier: NetworksPingableVerifier }
  ignores:
    - '{"type": "NetworksPingableVerifier", "enabled": true}'
