format: 1
id: carvel/git-fetch-refused
title: The Git source of a package cannot be fetched with its credentials or reference
severity: error
confidence: confirmed
match:
  - any:
      - Host key verification failed
      - Permission denied (publickey
      - could not read Username
      - Authentication failed for
      - did not match any file(s) known to git
    near:
      before: 5
      after: 0
      any: [Fetching git repository]
explains: [$tool-symptoms]
ask: [ref]
lookUp:
  secret: self.spec.fetch[0].git.secretRef.name
subject: The Carvel application or package
cause: >-
  Git refused the fetch. The Secret in secretRef lacks a valid key or login, or its ssh-knownhosts does not contain the
  server's key; or the ref does not exist, for example when a branch is given without origin/.
steps:
  - route: The key or login is refused
    use: set-secret-key
    with: { secretNamespace: appNamespace }
    text: >-
      The key is ssh-privatekey or password, or ssh-knownhosts for the server's host key, which its owner must confirm.
  - route: The ref does not exist
    text: >-
      Correct the ref of an App whose first source is Git. A branch is written origin/NAME. What it contains is then
      deployed.
    command: >-
      kubectl patch apps.kappctrl.k14s.io {{app}} -n {{appNamespace}} --type json -p
      '[{"op":"replace","path":"/spec/fetch/0/git/ref","value":{{ref|json}} }]'
    risk: disruptive
    edits: { kind: App, name: app, namespace: appNamespace }
  - use: await-package
source: >-
  vendir ("Fetching git repository"); OpenSSH ("Host key verification failed"). Unverified: the other wordings of Git
examples:
  matches:
    - text: |-
        vendir: Error: Syncing directory '0':
          Fetching git repository: Git [fetch origin]: exit status 128 (stderr: Host key verification failed.
  ignores: [Host key verification failed.]
