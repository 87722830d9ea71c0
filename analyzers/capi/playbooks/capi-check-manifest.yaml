about: Validates a manifest on the management cluster, and stores nothing.
optional: [manifest]
runOn: management-cluster
text: Check that the corrected manifest is accepted, without applying it.
command: kubectl apply --dry-run=server -f {{manifest}}
risk: read-only
expect: created or configured (server dry run)
