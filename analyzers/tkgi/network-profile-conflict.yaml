format: 1
id: tkgi/network-profile-conflict
title: The new network profile changes {{field}} in a way that TKGI does not allow
severity: error
confidence: confirmed
match:
  - all: [Error processing update parameters, has conflict]
    pattern: field (?<field>\w+) has conflict
    capture: ['field (?<blocks>pod_ip_block_ids) has']
ask: [profileFile, cluster, profile]
about: none
explains: [tkgi/cluster-operation-failed, bosh/task-failed]
reach: cluster
subject: Network profile
cause: >-
  TKGI compares the new profile with what the cluster has now, and refuses it before it changes anything. {{#blocks}}Pod
  IP blocks can be added but not removed, so the list must still contain those in use. For a cluster that had no
  profile, that is the block from the tile.{{/blocks}}{{^blocks}}Keep {{field}} as it is in the current profile, or in
  the tile if the cluster has none.{{/blocks}}
steps:
  - text: Create a profile with a new name, from a file that keeps the current values.
    command: tkgi create-network-profile {{profileFile}}
    risk: changes
  - text: Give it to the cluster. Its nodes may be updated in turn.
    command: tkgi update-cluster {{cluster}} --network-profile {{profile}}
    risk: disruptive
  - use: tkgi-check-cluster
source: pivotal-cf/docs-pks network-profiles-define.html.md.erb
examples:
  matches:
    - text: >-
        {"message":"unknown-error","log_level":2,"data":{"error":"Error processing update parameters: field pod_ip_block_ids
        has conflict"}}
      expect: { field: pod_ip_block_ids }
  ignores: ['Processing update parameters: field nodes_dns has changed']
