format: 1
id: bosh/login-refused
title: The BOSH Director or its UAA refuses the credentials
severity: error
confidence: confirmed
match:
  - all: [UAA responded with non-successful status code]
    pattern: status code '40[013]'
    near: { before: 200, after: 0, capture: [$environment-above] }
  - all: [Director responded with non-successful status code]
    pattern: status code '40[13]'
    near: { before: 200, after: 0, capture: [$environment-above] }
  - all: ['Require one of the scopes: bosh.']
    near: { before: 200, after: 0, capture: [$environment-above] }
about: none
subject: BOSH Director{{#environment}} {{environment}}{{/environment}}
cause: >-
  The client's user name, password or secret was rejected, its token has expired, or it lacks the scope for this
  request. BOSH_CLIENT and BOSH_CLIENT_SECRET take precedence over a saved login, so stale values in the shell
  are a common reason.
steps:
  - text: See which client the shell sets. This prints no secret.
    command: printenv BOSH_CLIENT BOSH_ENVIRONMENT
    risk: read-only
  - route: With Ops Manager
    text: Set the Director's current credentials in this shell, without printing them.
    command: settings=$(om bosh-env) && eval "$settings"; unset settings
    runOn: om-cli
    risk: changes
  - route: As a user
    text: Unset the client in this shell and log in. The command asks for the password.
    command: unset BOSH_CLIENT BOSH_CLIENT_SECRET; bosh -e {{environment}} log-in
    risk: changes
  - use: bosh-check-director
source: cloudfoundry/bosh-cli uaa/client_request.go and director/client_request.go
examples:
  matches:
    - text: 'Getting token: Requesting token via client credentials grant: UAA responded with non-successful status code ''401'' response ''{"error":"unauthorized","error_description":"Bad credentials"}'''
    - text: "Director responded with non-successful status code '401' response 'Not authorized: '/deployments'"
  ignores:
    - Director responded with non-successful status code '404' response 'not found'
