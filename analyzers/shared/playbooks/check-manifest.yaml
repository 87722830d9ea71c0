about: Makes the API server validate a manifest, and stores nothing.
optional: [manifest]
runOn: cluster
text: Check that the API server accepts it. Nothing is stored.
command: kubectl apply --dry-run=server -f {{manifest}}
risk: read-only
