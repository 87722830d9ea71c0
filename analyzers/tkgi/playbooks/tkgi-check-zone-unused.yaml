about: Fails while a cloud config mentions an availability zone.
takes: [zone]
optional: [environment, except]
text: Check that no cloud config{{#except}} except {{except}}{{/except}} still mentions {{zone}}.
# tr keeps grep -w from finding the zone az1 in az1-new.
command: >-
  (left=; zone=$(printf %s {{zone}} | tr .- XY); names=$(bosh -e {{environment}} configs --type=cloud --column=name) ||
  exit; for name in $names; do {{#except}}test "$name" = {{except}} && continue; {{/except}}config=$(bosh -e
  {{environment}} config --type=cloud --name="$name") || exit; printf '%s\n' "$config" | tr .- XY | grep -q -w -F -e
  "$zone" && left="$left $name"; done; echo $left; test -z "$left")
expect: It prints those that do, and fails while there is one.
runOn: bosh-cli
risk: read-only
