format: 1
id: carvel/kind-missing
title: The cluster lacks the kind {{kind}}, which {{app|or:a package}} needs
severity: error
confidence: confirmed
match:
  - all: [Expected to find kind]
    pattern: Expected to find kind '(?<kind>[^']+)'
explains: [$package-symptoms]
key: [kind]
subject: Package {{app|or:of unknown name}}
cause: >-
  The package contains a {{kind}}, and neither the cluster nor the package defines it. A package that must come first,
  such as cert-manager, is not installed, or this version of Kubernetes has removed that API.
steps:
  - text: See which APIs the cluster serves.
    command: kubectl api-versions
    risk: read-only
  - text: Install the package that provides the CRD, or choose a version of this one that suits the cluster.
    risk: changes
    byHand: the message does not show which package provides it.
  - use: await-package
source: carvel-dev/kapp pkg/kapp/resourcesmisc/crds.go
examples:
  matches:
    - text: "kapp: Error: Expected to find kind 'cert-manager.io/v1/Issuer', but did not:"
      expect: { kind: cert-manager.io/v1/Issuer }
  ignores:
    - Expected to find kind of file
