about: Deletes a LoadBalancer Service, to free what it uses.
optional: [unusedService, unusedNamespace]
runOn: cluster
steps:
  - use: save-object
    with: { name: unusedService, objectNamespace: unusedNamespace }
    values: { kind: Service }
  - text: >-
      Delete a LoadBalancer Service that its owner no longer needs. Its address stops answering, and is given to another
      Service.
    command: kubectl delete service -n {{unusedNamespace}} {{unusedService}}
    risk: destructive
