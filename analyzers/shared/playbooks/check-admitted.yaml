about: Sends a manifest through admission, even if its objects exist unchanged, and stores nothing.
optional: [manifest]
runOn: cluster
text: >-
  Send the object that was refused through admission again. Nothing is stored, and controllers retry automatically.
command: >-
  out=$(kubectl create --dry-run=server -f {{manifest}} 2>&1); ! printf '%s\n' "$out" | grep -vE 'server dry
  run|AlreadyExists|^Warning'
risk: read-only
expect: It prints nothing.
