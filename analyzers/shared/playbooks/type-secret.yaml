about: Sets a secret in an environment variable, without showing it or keeping it in the history.
takes: [variable]
runOn: same-place
text: Run this alone, and type the value of {{variable}}. It is not shown, and applies to this shell only.
command: stty -echo; IFS= read -r {{variable}}; stty echo; export {{variable}}
risk: changes
