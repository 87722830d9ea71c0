format: 1
id: pinniped/attribute-unusable
title: A directory entry has no single value for {{attribute}}, which Pinniped needs
severity: error
confidence: confirmed
match:
  - all: [for attribute, while searching for user]
    pattern: found (?:\d+ values|empty value) for attribute \\*"(?<attribute>[^"\\]+)
    capture: ['while searching for user \\*"(?<user>[^"\\]+)']
key: [attribute]
ask: [field, newAttribute]
about: none
subject: Entry {{user|or:of unknown name}}
cause: >-
  The entry was found, but Pinniped takes the user name, the ID and each group's name from attributes that must have
  exactly one value. {{attribute}} has none or several here, as far as the bind account may read it, so the login fails.
  Pinniped compares the attribute's name case-sensitively, as in sAMAccountName.
steps:
  - text: Read the searches as they are set.
    command: >-
      kubectl get -n {{namespace}} {{ldapKind|lower}} {{ldap}} -o jsonpath='{.spec.userSearch}{"\n"}{.spec.groupSearch}{"\n"}'
    risk: read-only
  - notOn: [tkg, vks, supervisor]
    text: >-
      If it is the user's name or ID, name an attribute that every entry has once. The field is username or uid. A
      changed user name no longer matches its RoleBindings.
    command: >-
      kubectl patch -n {{namespace}} {{ldapKind|lower}} {{ldap}} --type merge -p '{"spec":{"userSearch":{"attributes":{
      {{field|json}}:{{newAttribute|json}} } } } }'
    risk: changes
    edits: { kind: ldapKind, name: ldap, namespace: namespace }
  - use: pinniped-change-at-platform
  - use: pinniped-check-login
source: vmware-tanzu/pinniped internal/upstreamldap/upstreamldap.go
examples:
  matches:
    - text: found 0 values for attribute "uidNumber" while searching for user "ann", but expected 1 result
      expect: { attribute: uidNumber }
  ignores: [found 1 entry while searching for user "ann"]
