about: Saves a Secret, and sets one of its keys from a file. The rule's `text` says what the file contains.
optional: [secret, secretNamespace, secretKey, secretFile]
runOn: cluster
steps:
  - { use: save-object, values: { kind: Secret }, with: { name: secret, objectNamespace: secretNamespace } }
  - text: Put that file in the Secret. Its other keys stay.
    command: >-
      (data=$(base64 -w0 {{secretFile}}) && test -n "$data" && printf '{"data":{"%s":"%s"}}' {{secretKey}} "$data" |
      kubectl patch secret -n {{secretNamespace}} {{secret}} --type merge --patch-file /dev/stdin)
    risk: changes
    edits: { kind: Secret, name: secret, namespace: secretNamespace }
