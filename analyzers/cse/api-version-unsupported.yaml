format: 1
id: cse/api-version-unsupported
title: The client asks for an API version that this Cloud Director does not serve
severity: error
confidence: confirmed
match:
  - any:
      - Unable to find a supported API version
      - NOT_ACCEPTABLE
      - The request has invalid accept header
    pattern: (?i)supported API version|406/NOT_ACCEPTABLE|invalid accept header
  - all: [Invalid api version specified]
about: none
explains: [$request-symptoms]
ask: [user, apiVersion]
subject: Cloud Director
cause: >-
  Each Cloud Director release drops old API versions, and each CSE, vcd-cli or provider release needs a certain range.
  These two do not overlap, or the version is pinned in the configuration.
steps:
  - text: List the versions that it serves.
    command: curl -sS https://{{site}}/api/versions | grep -o '<Version>[^<]*'
    runOn: reporting-machine
    risk: read-only
  - route: vcd-cli reports it
    text: Log in with a version that both sides have. The command asks for the password.
    command: vcd login {{site}} {{organization}} {{user}} --version {{apiVersion}}
    runOn: vcd-cli
    risk: changes
  - route: No version matches, or another client reports it
    text: >-
      Use a client and CSE release that is supported with this Cloud Director, or correct the pinned version.
    risk: changes
    byHand: the release has to be chosen from the interoperability matrix.
  - use: repeat-operation
source: >-
  vmware/container-service-extension container_service_extension/server/request_dispatcher.py. Unverified: "Unable to
  find a supported API version", "The request has invalid accept header"
examples:
  matches:
    - text: >-
        Status code: 406/NOT_ACCEPTABLE, The request has invalid accept header: Invalid API version requested.
  ignores: [API version 36.0 is supported]
