format: 1
id: pinniped/user-search-ambiguous
title: Pinniped's user search finds {{count}} entries for one user
severity: error
confidence: confirmed
match:
  - all: ['search results, but expected 1 result']
    pattern: resulted in (?<count>[2-9]|[1-9]\d+) search results
    capture: ['searching for user \\*"(?<user>[^"\\]+)']
ask: [filter]
about: none
subject: User {{user|or:of unknown name}}
cause: >-
  Pinniped refuses a login unless spec.userSearch finds exactly one entry. Its filter also matches other entries below
  the base, such as a contact or a second account with the same mail address.
steps:
  - text: Read the searches as they are set.
    command: >-
      kubectl get -n {{namespace}} {{ldapKind|lower}} {{ldap}} -o jsonpath='{.spec.userSearch}{"\n"}{.spec.groupSearch}{"\n"}'
    risk: read-only
  - notOn: [tkg, vks, supervisor]
    text: Set a filter that is unique. {} stands for the name that the user types.
    command: >-
      kubectl patch -n {{namespace}} {{ldapKind|lower}} {{ldap}} --type merge -p '{"spec":{"userSearch":{"filter":{{filter|json}}
      } } }'
    risk: changes
    edits: { kind: ldapKind, name: ldap, namespace: namespace }
  - use: pinniped-change-at-platform
  - use: pinniped-check-login
source: vmware-tanzu/pinniped internal/upstreamldap/upstreamldap.go
examples:
  matches:
    - text: searching for user "ann" resulted in 2 search results, but expected 1 result
      expect: { user: ann }
  ignores: ['searching for user "cn=ann" resulted in 0 search results, but expected 1 result']
