about: Backs up one cloud config, and fails unless the file contains it.
optional: [environment, config]
text: Back up cloud config {{config|or:(take its name from the list)}}. An earlier backup is never overwritten.
command: >-
  (umask 077; set -C; json=$(bosh -e {{environment}} config --type=cloud --name={{config}} --json) &&
  yaml=$(printf '%s\n' "$json" | jq -er '.Tables[0].Rows[0].content') && test -n "$yaml" &&
  printf '%s\n' "$yaml" > {{config}}-original.yml || { echo 'No backup was made. Do not go on.' >&2; exit 1; })
runOn: bosh-cli
risk: read-only
source: cloudfoundry/bosh-cli cmd/config_table.go (plain output is a table) and ui/json_ui.go (a failure is JSON too)
