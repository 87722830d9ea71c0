about: Replaces one value of a key in a manifest, and validates the result on the management cluster.
takes: [key]
optional: [manifest, wrong, right]
runOn: workstation
steps:
  - text: >-
      Where the manifest has {{key}}: {{wrong|or:the wrong value}}, put {{right|or:the right one}}. The old file is kept
      beside it. If the change was made with kubectl edit, make it again with that value instead.
    command: >-
      (umask 077; f={{manifest}}.$(date +%s).before; cp {{manifest}} "$f" && awk -v key={{key}}: -v wrong={{wrong}} -v
      right={{right}} 'NF > 1 && $(NF - 1) == key && ($NF == wrong || $NF == "\"" wrong "\"") { $0 = substr($0, 1,
      index($0, key) - 1) key " " right; n++ } { print } END { exit !n }' "$f" > {{manifest}} && ! diff "$f"
      {{manifest}})
    risk: changes
    expect: It shows the lines that it changed, and fails if there was none.
  - use: capi-check-manifest
