format: 1
id: carvel/repositories-conflict
title: Two package repositories define one package differently
severity: error
confidence: confirmed
match:
  - all: [is already present but not identical]
    capture: 'resources: (?<resource>\S+) is already'
explains: [$package-symptoms, carvel/template-failing, carvel/package-not-found]
ask: [oldRepository, repositoryNamespace]
subject: Package {{app|or:of unknown name}}
cause: >-
  A repository provides {{resource|or:a package}}, which another repository has already supplied with different
  contents, so the new one is not applied at all. Usually an old and a new version of one repository are both installed.
steps:
  - text: Check the repositories.
    command: kubectl get packagerepositories.packaging.carvel.dev -A
    risk: read-only
  - use: save-object
    with: { name: oldRepository, objectNamespace: repositoryNamespace }
    values: { kind: packagerepositories.packaging.carvel.dev }
  - text: >-
      Keep one of the two, and remove the other (KB 432841). Installed packages keep running, but those whose version
      only it supplied stop reconciling.
    command: >-
      kubectl delete packagerepositories.packaging.carvel.dev {{oldRepository}} -n {{repositoryNamespace}}
    risk: destructive
  - use: await-package
source: carvel-dev/kapp-controller pkg/pkgrepository/app_template.go
examples:
  matches:
    - text: >-
        fail: Error: Conflicting resources: Package/dns.example.net.1.0.0 is already present but not identical
        (mismatch in spec.template)
  ignores:
    - Package is already present
