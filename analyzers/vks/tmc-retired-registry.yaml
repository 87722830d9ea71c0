format: 1
id: vks/tmc-retired-registry
title: A package is fetched from a retired Tanzu Mission Control registry
severity: error
match:
  - all: [extensions.stacks., tmc.tanzu.broadcom.com]
    any: [vendir, Syncing directory, imgpkg]
explains: [$package-failures]
platforms: [cluster-api, supervisor]
defaults:
  app: [PackageInstall.name, App.name, PackageRepository.name]
subject: Package {{app|or:of unknown name}}
cause: >-
  The fetch goes to an extensions.stacks host of the hosted Tanzu Mission Control, which is retired. The package falls
  back to it when the local registry cannot be used, so the fault to fix is the access to the local one.
steps:
  - use: package-errors
  - text: Try the local registry.
    command: curl -sSI --max-time 10 https://{{localRegistry}}/v2/
    runOn: node-shell
    risk: read-only
    expect: HTTP 200 or 401.
  - text: Restore DNS, trust and credentials for the local registry, as KB 429445 describes.
    runOn: cluster
    risk: changes
    byHand: the fix depends on what the steps above show.
  - use: await-package
source: https://knowledge.broadcom.com/external/article/429445
examples:
  matches:
    - text: >-
        vendir: Error: Syncing directory '0': Get "https://extensions.stacks.eu1.tmc.tanzu.broadcom.com/v2/": no such
        host
  ignores:
    - agent connects to org.tmc.tanzu.broadcom.com
