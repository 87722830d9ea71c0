format: 1
id: pinniped/secret-malformed
title: Secret {{secret}} is not of the form that Pinniped needs
severity: error
confidence: confirmed
match:
  - all: [referenced Secret]
    any: [has wrong type, is missing required keys]
    pattern: >-
      referenced Secret \\*"(?<secret>[\w.-]+)\\*" (?:has wrong type .*should be \\*"(?<type>kubernetes.io/basic-auth|secrets.pinniped.dev/[\w-]+)|is
      missing required keys \[\\*"(?:username|clientID))
key: [secret]
subject: Secret {{secret}}
cause: >-
  A directory's bind Secret must have the type kubernetes.io/basic-auth with the keys username and password. An OIDC
  client's must have the type secrets.pinniped.dev/oidc-client with clientID and clientSecret. Pinniped does not use the
  provider until then. A Secret's type cannot be changed, so one of the wrong type must be recreated.
steps:
  - use: save-object
    values: { kind: Secret }
    if: type
    with: { name: secret, objectNamespace: namespace }
  - notOn: [tkg, vks, supervisor]
    if: type
    text: Recreate the Secret with the same keys and the right type.
    command: >-
      new=$(kubectl patch secret {{secret}} -n {{namespace}} --type merge -p '{"type":{{type|json}} }' --dry-run=client
      -o yaml) && printf '%s\n' "$new" | kubectl replace --force -f -
    risk: changes
  - use: set-secret-key
    unless: type
    notOn: [tkg, vks, supervisor]
    text: For each key that is missing, write its value to a private file, with no line break.
    with: { secretNamespace: namespace }
  - use: pinniped-change-at-platform
  - use: pinniped-check-login
source: vmware-tanzu/pinniped internal/controller/supervisorconfig/{upstreamwatchers,oidcupstreamwatcher}
examples:
  matches:
    - text: >-
        SecretWrongType: referenced Secret "sso-client" has wrong type "Opaque" (should be "secrets.pinniped.dev/oidc-client")
      expect: { secret: sso-client, type: secrets.pinniped.dev/oidc-client }
    - text: 'SecretMissingKeys: referenced Secret "bind" is missing required keys ["username" "password"]'
  ignores: [referenced Secret "web" has wrong type "Opaque" (should be "kubernetes.io/tls")]
