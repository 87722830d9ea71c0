about: Rolls a Helm release back to the last revision that was deployed.
optional: [release, releaseNamespace]
runOn: cluster
steps:
  - text: >-
      When sure that nothing is still working on it, roll back to the last revision that was deployed. Pods that differ
      from it are replaced.
    command: >-
      revision=$(helm history -n {{releaseNamespace}} {{release}} | awk -F '\t' '$3 ~ /^(deployed|superseded)/ { last =
      $1 + 0 } END { print last }') && test -n "$revision" && helm rollback -n {{releaseNamespace}} {{release}}
      "$revision"
    risk: disruptive
    expect: It fails if no revision was ever deployed.
  - use: check-helm-release
