about: Saves and deletes the configuration of a webhook whose product is gone.
optional: [configurationKind, configuration]
runOn: cluster
steps:
  - unless: configuration
    use: list-webhooks
  - use: save-object
    with: { kind: configurationKind, name: configuration }
  - text: Delete it. Requests then pass without its checks or injections.
    command: kubectl delete {{configurationKind|lower}} {{configuration}}
    risk: destructive
  - text: Check that it has gone.
    command: kubectl wait --for=delete {{configurationKind|lower}}/{{configuration}} --timeout=1m
    risk: read-only
