about: Deploys again, as a package or else with kapp, and fails while a change is left.
optional: [app, appNamespace, appType, kappApp, manifests]
runOn: same-place
steps:
  - { use: await-package, if: appType }
  - unless: appType
    text: >-
      Deploy again. kapp shows its changes and asks first; workloads that change are rolled out. For a package, skip
      this and let kapp-controller retry.
    command: kapp deploy -a {{kappApp}} -f {{manifests}}
    risk: disruptive
  - unless: appType
    text: Check that no change is left. A preview alone would pass, because it sends nothing to the API server.
    command: kapp deploy -a {{kappApp}} -f {{manifests}} --diff-run --diff-exit-status; test $? = 2
    risk: read-only
source: carvel-dev/kapp pkg/kapp/cmd/app/deploy.go (the exit status is 2 for no changes, and 3 for some)
