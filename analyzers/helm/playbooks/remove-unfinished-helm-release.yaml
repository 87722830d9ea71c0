about: Uninstalls a Helm release that was never deployed.
optional: [release, releaseNamespace]
runOn: cluster
steps:
  - text: Save the values that it was given. They may contain passwords.
    command: >-
      (umask 077; f={{release}}-values-"$(date +%s)".yaml; helm get values -n {{releaseNamespace}} {{release}} -o yaml >
      "$f" && test -s "$f" && echo "$f")
    risk: read-only
  - text: >-
      When sure that nothing is still installing it, uninstall it. This deletes the release's objects, with any claims
      that the chart defines and their data. The command refuses a release that was ever deployed.
    command: >-
      history=$(helm history -n {{releaseNamespace}} {{release}}) && ! printf '%s\n' "$history" | cut -f 3 | grep -E
      'deployed|superseded' && helm uninstall -n {{releaseNamespace}} {{release}}
    risk: destructive
  - text: Check that the name is free, then install again.
    command: >-
      helm status -n {{releaseNamespace}} {{release}} 2>&1 | grep 'release: not found'
    risk: read-only
