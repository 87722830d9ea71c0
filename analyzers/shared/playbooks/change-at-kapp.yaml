about: Changes an object through the package or kapp app that owns it.
takes: [number]
optional: [owner, ownerNamespace]
runOn: cluster
source: carvel-dev/kapp (app ConfigMaps), carvel-dev/kapp-controller (PackageInstall values and overlays).
steps:
  - unless: owner
    text: A package or kapp app owns it, and would undo a patch, so the change goes there. Find the app.
    command: >-
      kubectl get configmaps -A -l kapp.k14s.io/is-app -o
      'jsonpath={range .items[*]}{.metadata.namespace}{" "}{.metadata.name}{" "}{.data.spec}{"\n"}{end}' | grep -F {{number}}
    risk: read-only
    expect: A name that ends in .app or -ctrl is that of a PackageInstall or App.
  - if: owner
    text: >-
      The package or kapp app {{owner}} owns it, and would undo a patch, so the change goes there. See which Secrets
      contain the package's values.
    command: kubectl get packageinstalls.packaging.carvel.dev {{owner}} -n {{ownerNamespace}} -o 'jsonpath={.spec.values}'
    risk: read-only
    expect: If it is not found, the app was deployed with the kapp command.
  - text: >-
      Make the change in the package's values, or in an overlay, or in the files that kapp deployed and deploy them
      again. Pods whose template changes are replaced.
    runOn: source
    risk: disruptive
    byHand: each package has its own names for its values.
