source: 'Unverified: clusterctl.'
steps:
  - use: renew-kubeadm-certificates
    unless: notYetExpired
    text: Cluster API cannot replace nodes while the certificates are expired, so renew them in place.
  - if: notYetExpired
    text: Make Cluster API replace the control plane nodes one at a time. Each new one has new certificates.
    command: clusterctl alpha rollout restart kubeadmcontrolplane/{{controlPlane}} -n {{clusterNamespace}}
    runOn: management-cluster
  - { use: check-api-certificate, if: notYetExpired }
