format: 1
id: carvel/fetch-failing
title: The contents of {{app|or:a package}} cannot be fetched
severity: error
match:
  - any: [Syncing directory, 'Fetching resources: Error']
    pattern: Syncing directory '|Fetching resources
wraps: true
fallback: true
explains: [$package-symptoms]
subject: Package {{app|or:of unknown name}}
cause: kapp-controller could not download the bundle, chart or repository of the package, so nothing was applied.
usually: The last part of the full message names the reason.
steps:
  - use: package-errors
  - text: >-
      Fix what the end of the message names: the address, DNS, the proxy, the certificate or the credentials.
    risk: changes
    byHand: the fix depends on what the error says.
    forUnknownError: true
  - use: await-package
source: >-
  https://knowledge.broadcom.com/external/article/429445; carvel-dev/kapp-controller pkg/app/app_reconcile_test.go
examples:
  matches:
    - text: >-
        vendir: Error: Syncing directory '0': Syncing directory '.' with imgpkgBundle contents: Fetching image: Get
        "https://depot.example/v2/": EOF
  ignores:
    - Syncing directory /var/lib/data
