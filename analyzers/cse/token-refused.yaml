format: 1
id: cse/token-refused
title: Cloud Director refuses the API token or session
severity: error
confidence: likely
match:
  - any: [Session has expired or user not logged in]
  - any: [Invalid refresh token]
    near:
      before: 8
      after: 2
      any: [vcd, cloud director, cloudapi, /oauth/tenant, /oauth/provider]
  - all: [bearer token]
    any: [401 Unauthorized, invalid_grant]
    pattern: (?i)(?:failed to set authorization header|unable to get bearer token|error getting bearer token)
about: none
fallback: true
explains: [$request-symptoms]
ask: [user]
subject: Cloud Director
cause: >-
  Common reasons: the API token was revoked or belongs to another organization, its user was disabled or deleted, or the
  session has expired. A cluster's cloud provider, CSI driver and CAPVCD all act with the token of the user who created
  it.
steps:
  - text: Check that Cloud Director answers from here.
    command: curl -sS https://{{site}}/api/versions | head -n 5
    runOn: reporting-machine
    risk: read-only
  - route: vcd-cli reports it
    text: Log in again. The command asks for the password.
    command: vcd login {{site}} {{organization}} {{user}}
    runOn: vcd-cli
    risk: changes
  - route: vcd-cli reports it
    text: Check the session.
    command: vcd org info {{organization}}
    runOn: vcd-cli
    risk: read-only
  - route: A cluster or Terraform reports it
    text: >-
      Make a new API token as the owner of the old one, and replace the old one with it: for a cluster, in its entity
      and its Secrets.
    runOn: cloud-director
    risk: changes
    byHand: only the token's owner can make a new one.
  - { use: repeat-operation, route: 'A cluster or Terraform reports it' }
source: >-
  vmware/container-service-extension container_service_extension/client/cse_client/cse_client.py;
  vmware/terraform-provider-vcd vcd/auth_test.go. Unverified: "401 Unauthorized", "invalid_grant"
examples:
  matches:
    - text: >-
        unable to get bearer token from secrets: [failed to set authorization header: [error getting bearer token: 401
        Unauthorized]]
  ignores: [obtained bearer token]
