source: pivotal-cf/docs-pks
steps:
  - text: >-
      Rotate the cluster's certificates, which drains and updates its nodes one at a time. The cluster must be at the
      tile's version of TKGI. NSX certificates are not changed.
    command: tkgi rotate-certificates {{clusterName}} --skip-nsx --all
    runOn: tkgi-cli
  - use: check-api-ready
