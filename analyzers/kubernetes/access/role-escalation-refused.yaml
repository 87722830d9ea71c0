format: 1
id: kubernetes/role-escalation-refused
title: '{{user|or:The installer}} may not grant RBAC permissions that it does not have itself'
severity: error
confidence: confirmed
match:
  - any:
      - attempt to grant extra privileges
      - RBAC permissions not currently held
      - attempting to grant RBAC
    capture: ['user \\*"(?<user>[^"\\]+)']
key: [user]
ask: [manifest]
about: none
subject: User {{user|or:of unknown name}}
cause: >-
  To prevent privilege escalation, a role can be created or bound only by someone who already has every permission in
  it, or has the escalate or bind verb. The message lists the permissions that {{user|or:the caller}} lacks.
steps:
  - text: See the caller's permissions.
    command: kubectl auth can-i --list --as={{user}}
    risk: read-only
  - text: Review the roles, and apply them as a cluster administrator.
    command: kubectl apply -f {{manifest}}
    risk: changes
  - text: Check that they are applied.
    command: kubectl diff -f {{manifest}}
    risk: read-only
    expect: It prints nothing.
source: 'kubernetes/kubernetes v1.34.3 (kube-apiserver). Unverified: "attempt to grant extra privileges".'
references:
  - { title: Using RBAC authorization, url: 'https://kubernetes.io/docs/reference/access-authn-authz/rbac/' }
examples:
  matches:
    - text: >-
        clusterroles.rbac.authorization.k8s.io "router" is forbidden: user "deployer"
        (groups=["system:authenticated"]) is attempting to grant RBAC permissions not currently held:
      expect:
        user: deployer
  ignores: [clusterrole.rbac.authorization.k8s.io/router created]
