about: Gives a client that has an old service account token a new one, as routes.
optional: [clientWorkload, clientNamespace]
runOn: cluster
steps:
  - route: The client is a pod
    text: >-
      Find the workload whose log says Unauthorized, and give it as kind/name. Replacing its pods gives them new tokens.
      To prevent this in future, make it read the token file again for each use.
    command: kubectl rollout restart -n {{clientNamespace}} {{clientWorkload}}
    risk: disruptive
  - route: The client is outside the cluster
    text: Issue a new token for it, and put that in its settings.
    runOn: other-system
    risk: changes
    byHand: the message does not name the client.
