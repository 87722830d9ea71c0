about: Reads the full errors of all packages.
runOn: cluster
text: Read the full errors. A table truncates them.
command: >-
  kubectl get packageinstalls.packaging.carvel.dev,packagerepositories.packaging.carvel.dev,apps.kappctrl.k14s.io -A
  -o jsonpath='{range .items[?(@.status.usefulErrorMessage)]}{.kind} {.metadata.namespace}/{.metadata.name}:
  {.status.usefulErrorMessage}{"\n"}{end}'
risk: read-only
