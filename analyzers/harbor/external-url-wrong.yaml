format: 1
id: harbor/external-url-wrong
title: Harbor's portal refuses requests that fail its CSRF check
severity: warning
match:
  - all: [FORBIDDEN]
    any:
      - CSRF token invalid
      - CSRF token not found in request
      - origin invalid
      - referer invalid
    pattern: '"code\\*": ?\\*"FORBIDDEN\\*", ?\\*"message\\*": ?\\*"(?:CSRF token|origin invalid|referer invalid)'
ask: [harbor]
about: none
subject: Harbor
cause: >-
  A request with a session cookie failed the CSRF check, which the login page shows as a wrong password. In a
  browser this happens when the scheme or host differs from Harbor's external URL, as with HTTP where that says
  HTTPS, or when the core replicas have different CSRF keys. A script gets it by sending Harbor's cookie back.
steps:
  - text: Compare external_url with the address in the browser. The command asks for the password of admin.
    command: curl -fsS -u admin https://{{harbor}}/api/v2.0/systeminfo
    risk: read-only
  - text: >-
      Open Harbor by that URL, or set external_url in harbor.yml (externalURL in the chart) to the one that users
      open. In a script, turn cookies off.
    runOn: source
    risk: changes
    byHand: only you know the address that users should open.
  - text: Check that you can log in to the portal.
    runOn: registry
    risk: read-only
source: goharbor/harbor src/server/middleware/csrf/csrf.go; gorilla/csrf csrf.go
references:
  - title: Harbor installation and configuration
    url: https://goharbor.io/docs/latest/install-config/
examples:
  matches:
    - text: '{"errors":[{"code":"FORBIDDEN","message":"CSRF token invalid"}]}'
  ignores: [Forbidden - CSRF token invalid]
