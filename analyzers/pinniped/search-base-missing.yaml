format: 1
id: pinniped/search-base-missing
title: The base of Pinniped's {{search}} is not found in the directory
severity: error
confidence: confirmed
match:
  - all: [error searching for group memberships, LDAP Result Code 32]
    set: { search: groupSearch }
  - all: [error searching for user, LDAP Result Code 32]
    pattern: 'error searching for user: '
    set: { search: userSearch }
key: [search]
ask: [baseDn]
about: none
subject: Pinniped Supervisor
cause: >-
  The directory answers No Such Object for spec.{{search}}.base: that DN does not exist, or the bind account is not
  allowed to see it. Pinniped tests only the bind, so the provider shows Ready while logins fail.
steps:
  - text: Read the searches as they are set.
    command: >-
      kubectl get -n {{namespace}} {{ldapKind|lower}} {{ldap}} -o jsonpath='{.spec.userSearch}{"\n"}{.spec.groupSearch}{"\n"}'
    risk: read-only
  - notOn: [tkg, vks, supervisor]
    text: Set the base to a DN that exists.
    command: >-
      kubectl patch -n {{namespace}} {{ldapKind|lower}} {{ldap}} --type merge -p '{"spec":{ {{search|json}}:{"base":{{baseDn|json}}
      } } }'
    risk: changes
    edits: { kind: ldapKind, name: ldap, namespace: namespace }
  - use: pinniped-change-at-platform
  - use: pinniped-check-login
source: vmware-tanzu/pinniped internal/upstreamldap/upstreamldap.go
examples:
  matches:
    - text: "error searching for group memberships for user with DN \"cn=ann,dc=example\": LDAP Result Code 32\
        \ \"No Such Object\": "
      expect: { search: groupSearch }
    - text: >-
        unexpected error during upstream LDAP authentication: error searching for user: LDAP Result Code 32 "No
        Such Object"
  ignores: ['error searching for user: LDAP Result Code 200 "Network Error": connection closed']
