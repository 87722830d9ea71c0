format: 1
id: harbor/oidc-user-conflict
title: Harbor already has another user with the name or address of {{user}}
severity: error
confidence: confirmed
match:
  - all: [failed to create user record, already exists]
    pattern: user (?<user>\S+) or email \S* ?already exists
ask: [harbor]
about: none
subject: Harbor user {{user}}
cause: >-
  Harbor knows an OIDC user by the provider's issuer and subject. These are new to it, so it tries to add the user, and
  finds the name or mail address taken. That happens when the provider's address changed, or the user was recreated
  there.
steps:
  - text: Find the old user's id. Each curl asks for the password of admin.
    command: curl -fsS -u admin -G https://{{harbor}}/api/v2.0/users/search --data-urlencode username={{user}}
    risk: read-only
  - text: >-
      Note the old user's projects and roles, then delete that user under Users. The next login adds the user
      again, with no roles. If the issuer changed for everybody, set the old one again instead.
    runOn: registry
    risk: destructive
    byHand: you must first make sure that both are the same person.
  - text: Check that the user can log in to the portal.
    runOn: registry
    risk: read-only
source: goharbor/harbor src/controller/user/controller.go, src/pkg/user/dao/dao.go
examples:
  matches:
    - text: >-
        {"errors":[{"code":"CONFLICT","message":"failed to create user record: user ann or email ann@example.com
        already exists"}]}
      expect: { user: ann }
  ignores: [user ann already exists in the group]
