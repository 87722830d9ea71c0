format: 1
id: vks/bundle-not-relocated
title: A VKS package is fetched from the public registry, which cannot be reached
severity: error
match:
  - all: [Syncing directory]
    any: [$error-refused, $error-no-answer, $error-dns, network is unreachable, deadline exceeded]
    pattern: (?<registry>projects\.(?:packages\.broadcom|registry\.vmware)\.com)
    near:
      before: 0
      after: 0
      any: [svc-tkg, /iaas/, tkg-service]
explains: [$package-failures]
defaults:
  app: [PackageInstall.name, App.name, PackageRepository.name]
subject: Package {{app|or:of unknown name}}
cause: >-
  A part of the VKS service is fetched from {{registry}}. At an isolated site this means that the bundle was not
  relocated: moving it by pull and push, and not by imgpkg copy, leaves the packages inside it pointing at the public
  registry, and svc-tkg stays in Reconciling. A site that should reach that registry has a DNS, firewall or proxy
  fault instead.
steps:
  - use: package-errors
  - text: Export the bundle with all its images.
    command: imgpkg copy -b {{publicBundle}} --to-tar vks.tar --cosign-signatures
    runOn: online-machine
    risk: changes
  - text: Import it into the local registry.
    command: imgpkg copy --tar vks.tar --to-repo {{localRepository}} --cosign-signatures
    runOn: registry-client
    risk: changes
  - text: Get the service fetched again, as KB 437632 describes.
    runOn: supervisor
    risk: changes
    byHand: the procedure depends on the version of the Supervisor.
  - use: await-package
source: >-
  https://knowledge.broadcom.com/external/article/437632; for the message,
  https://knowledge.broadcom.com/external/article/429445
examples:
  matches:
    - text: >-
        svc-tkg-domain-c9 vendir: Error: Syncing directory '0': Get "https://projects.packages.broadcom.com/v2/": dial
        tcp: lookup projects.packages.broadcom.com: no such host
  ignores:
    - 'svc-tkg-domain-c9 vendir: Error: Syncing directory ''0'': Get "https://depot.example/v2/": no such host'
