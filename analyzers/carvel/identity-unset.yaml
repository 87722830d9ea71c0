format: 1
id: carvel/identity-unset
title: The App or PackageInstall names no service account
severity: error
confidence: confirmed
match:
  - any: [Expected service account or cluster specified]
explains: [$tool-symptoms]
ask: [account]
subject: The Carvel application or package
cause: >-
  kapp-controller deploys only with the permissions of a service account, or a kubeconfig, that the object names.
  Neither is set.
steps:
  - text: Set an account in the same namespace that may manage what the package contains.
    command: >-
      kubectl patch {{appType}} {{app}} -n {{appNamespace}} --type merge -p
      '{"spec":{"serviceAccountName":{{account|json}} } }'
    risk: changes
    edits: { kind: PackageInstall, name: app, namespace: appNamespace }
  - use: await-package
source: carvel-dev/kapp-controller pkg/componentinfo/component_info.go
references:
  - title: The security model of kapp-controller
    url: https://carvel.dev/kapp-controller/docs/latest/security-model/
examples:
  matches:
    - text: 'Preparing kapp: Expected service account or cluster specified'
  ignores:
    - 'serviceAccountName: deployer'
