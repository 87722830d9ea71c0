about: Backs up a deployment's manifest, and fails unless the file contains it.
optional: [environment, deployment]
text: Save the manifest of {{deployment|or:that deployment}}. It may contain credentials.
command: >-
  (umask 077; set -C; yaml=$(bosh -e {{environment}} -d {{deployment}} manifest) && test -n "$yaml" &&
  printf '%s\n' "$yaml" > {{deployment}}-original.yml || { echo 'No backup was made. Do not go on.' >&2; exit 1; })
runOn: bosh-cli
risk: read-only
source: cloudfoundry/bosh-cli cmd/manifest.go
