format: 1
id: kubernetes/credential-plugin-failing
title: The credential plugin that the kubeconfig names {{problem}}
severity: error
confidence: confirmed
match:
  - any:
      - 'exec plugin: invalid apiVersion'
      - auth plugin has been removed
      - no Auth Provider found for name
    set:
      problem: uses an authentication API that this client no longer supports
  - all: 'getting credentials: '
    pattern: 'getting credentials: (?:exec|decoding stdout)'
    unless: [error getting credentials - err]
    set:
      problem: is not installed or fails
    capture: ['executable (?<program>\S+) ']
about: none
subject: The kubeconfig
cause: >-
  The kubeconfig gets its login from an external program{{#program}}, {{program}},{{/program}} which {{problem}}. The
  client therefore has no credentials. Client, plugin and kubeconfig must be of matching versions, and the session of
  the plugin must not have expired.
steps:
  - text: See which program and API version it names.
    command: kubectl config view --minify -o jsonpath='{.users[0].user.exec.command} {.users[0].user.exec.apiVersion}'
    risk: read-only
  - text: Install or update that program, log in with it again and let it write a new kubeconfig.
    risk: changes
    byHand: each plugin has its own login.
  - use: check-login
source: kubectl 1.34
references:
  - title: Authenticating
    url: https://kubernetes.io/docs/reference/access-authn-authz/authentication/
examples:
  matches:
    - text: 'error: exec plugin: invalid apiVersion "client.authentication.k8s.io/v1alpha1"'
    - text: 'Unable to connect to the server: getting credentials: exec: executable kubelogin not found'
  ignores: ['error getting credentials - err: exit status 1']
