format: 1
id: harbor/robot-account-refused
title: Harbor's robot account {{user}} {{fault}}
severity: error
confidence: confirmed
match:
  - all: [the robot account is expired]
    pattern: 'is expired: (?<user>[\w$+.@-]+)'
    set: { fault: has expired }
  - any: [authenticate deactivated robot account, authenticate disabled robot account]
    pattern: 'robot account: (?<user>[\w$+.@-]+)'
    set: { fault: is deactivated }
key: [user]
ask: [harbor]
about: none
explains: [kubernetes/image-pull-failing, kubernetes/image-pull-unauthorized]
reach: related
subject: Robot account {{user}}
cause: >-
  Its secret is right, but Harbor no longer accepts the account. Clients are only told that they are unauthorized, so
  every pull secret and pipeline that uses it fails at once. Robot accounts expire after 30 days unless they were given
  another expiry.
steps:
  - text: >-
      Under Robot Accounts, of the system or of the project, extend the account's expiry or activate it. Its secret
      stays the same.
    runOn: registry
    risk: changes
    byHand: the API accepts only the whole account, with all its permissions.
  - use: harbor-check-login
source: goharbor/harbor src/server/middleware/security/robot.go; v2.5.0 for the older wording
references:
  - title: Robot accounts
    url: https://goharbor.io/docs/2.10.0/administration/robot-accounts/
examples:
  matches:
    - text: >-
        2026-01-05T02:00:07Z [ERROR] [/server/middleware/security/robot.go:67]: the robot account is expired:
        robot$shop+ci
      expect: { user: robot$shop+ci }
  ignores:
    - >-
      2026-01-05T02:00:07Z [INFO] [/server/middleware/security/robot.go:71]: a robot security context generated
      for request GET /v2/
