about: Fails if a node's kernel logs more lines with `words` within five minutes.
takes: [words]
optional: [node]
text: Check, under the usual load, that the kernel does not report it again for five minutes.
risk: read-only
command: before=$(dmesg) && sleep 300 && after=$(dmesg) && test "$(echo "$after" | grep -iE {{words}} | tail -n 1)" =
  "$(echo "$before" | grep -iE {{words}} | tail -n 1)"
runOn: node-shell
