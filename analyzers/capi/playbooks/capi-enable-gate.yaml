about: Enables a feature gate in the providers of Cluster API.
takes: [gate]
runOn: management-cluster
steps:
  - text: See the current gates.
    command: kubectl get deployments -A -l cluster.x-k8s.io/provider -o yaml | grep -e --feature-gates
    risk: read-only
  - notOn: [vks, supervisor, tkg, cse]
    text: >-
      Enable the gate in each provider that has it. Those controllers restart, and their webhooks may refuse requests
      meanwhile. Set its variable too before the next clusterctl upgrade.
    command: >-
      list=$(kubectl get deployments -A -l cluster.x-k8s.io/provider -o json) && printf '%s\n' "$list" | sed
      's/{{gate}}=false/{{gate}}=true/' | kubectl replace -f -
    risk: disruptive
  - onlyOn: [vks, supervisor, tkg, cse]
    text: Ask the vendor whether this release supports the feature.
    runOn: vendor-support
    risk: changes
    byHand: the platform installs the controllers, and would undo a change to their gates.
