about: Gives a caller the one permission that it was refused, and checks it.
optional: [verb, verbs, resource, group, subresource, target, account, accountNamespace, user, role, grantable]
runOn: cluster
steps:
  - if: grantable
    text: If it should have this permission, create a role with only that permission. Do not bind it to cluster-admin.
    command: >-
      kubectl create {{^target}}cluster{{/target}}role {{role}}{{#target}} -n {{target}}{{/target}} --verb={{verbs}}
      --resource={{resource}}{{#group}}.{{group}}{{/group}}{{#subresource}}/{{subresource}}{{/subresource}}
    risk: changes
  - if: grantable
    text: Bind it to that role.
    command: >-
      kubectl create {{^target}}cluster{{/target}}rolebinding {{role}}{{#target}} -n {{target}}{{/target}}
      --{{^target}}cluster{{/target}}role={{role}}
      {{#account}}--serviceaccount={{accountNamespace}}:{{account}}{{/account}}{{^account}}--user={{user}}{{/account}}
    risk: changes
  - unless: grantable
    text: Ask an administrator to add this permission to its role, if it should have it.
    risk: changes
    byHand: the permission is unknown, or it allows privilege escalation.
  - use: check-permission
