format: 1
id: tkgi/rotation-fails-on-kubernetes-profile
title: tkgi rotate-certificates fails on a cluster that has a Kubernetes profile
severity: error
match:
  - all: [could not initialize proxy, KubernetesProfileEntity]
ask: [cluster]
about: none
versions: { tkgi: <1.13.4 }
subject: TKGI API
cause: >-
  The TKGI API reads the cluster's Kubernetes profile after its database session has closed, and the rotation stops. It
  is a bug in TKGI 1.12 and 1.13 that 1.13.4 fixes; the database and the profile are fine. The certificates keep their
  old dates.
steps:
  - text: See how much time is left.
    command: tkgi certificates {{cluster}} -d 90
    risk: read-only
  - text: Upgrade TKGI to 1.13.4 or later.
    runOn: opsman
    risk: disruptive
    byHand: the tile must be brought to the site and staged.
  - use: tkgi-upgrade-cluster
  - use: tkgi-run-again
source: pivotal-cf/docs-pks release-notes.html.md.erb (1.13)
examples:
  matches:
    - text: >-
        org.hibernate.LazyInitializationException: could not initialize proxy [io.pivotal.pks.profile.kubernetes.data.KubernetesProfileEntity#4]
        - no Session
  ignores:
    - >-
      org.hibernate.LazyInitializationException: could not initialize proxy [com.example.Order#4] - no Session
