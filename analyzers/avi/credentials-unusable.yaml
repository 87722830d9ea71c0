format: 1
id: avi/credentials-unusable
title: "{{#missing}}AKO lacks the address or credentials of the Avi controller{{/missing}}{{^missing}}The Avi controller rejects AKO's credentials{{/missing}}"
severity: error
confidence: confirmed
match:
  - all: [Invalid credentials]
    any: [$client-words, Invalid credentials error for API request, 'Invalid credentials error, Shutting down']
  - all: [Avi Controller information missing]
    set: { missing: 'yes' }
about: none
explains: [$no-load-balancer, avi/controller-not-active, avi/deployment-config-refused]
reach: cluster
subject: AKO's account in Avi
cause: >-
  AKO logs in with the user name and the password or token in the Secret avi-secret, at the address in the ConfigMap
  avi-k8s-config. {{#missing}}The message shows which of them is empty.{{/missing}}{{^missing}}Avi refuses that login.
  Retries with an old password can lock the account, and a token expires.{{/missing}} Virtual services keep serving, but
  no longer follow changes of pods and nodes.
steps:
  - text: Check that the account exists, is not locked, and can log in.
    runOn: avi-controller
    risk: read-only
  - use: change-avi-secret
    text: If the password is wrong, write the right one to a private file, with no line break at its end.
    with: { file: passwordFile }
    values: { key: password, tkgSecret: avi-controller-credentials }
  - use: restart-ako
source: >-
  vmware/load-balancer-and-ingress-services-for-kubernetes internal/lib/avi_api.go, internal/rest/dequeue_nodes.go,
  internal/cache/avi_ctrl_clients.go
examples:
  matches:
    - text: >-
        WARN NewAviClient returned err Encountered an error on POST request to URL https://avi.example.net/login: HTTP
        code: 401; error from Controller: map[error:Invalid credentials]
      expect: { title: rejects }
    - text: >-
        FATAL Avi Controller information missing (username: , authToken: , controller: 192.0.2.4). Update them in
        avi-secret.
      expect: { title: lacks }
  ignores:
    - LDAP Result Code 49 "Invalid Credentials"
