format: 1
id: cse/entity-not-resolved
title: The cluster's entity is unresolved, so Cloud Director refuses to delete it
severity: error
confidence: confirmed
match:
  - any: [RDE_ENTITY_NOT_RESOLVED]
    capture: (?<entity>urn:vcloud:entity:[\w:-]+)
subject: The cluster's entity
cause: >-
  The defined entity is still PRE_CREATED, which happens when creation stopped early, and Cloud Director deletes an
  entity only after it has been resolved.
steps:
  - text: >-
      Save the entity, which can contain a token. The header file has one line: Authorization: Bearer and your token.
    command: >-
      (umask 077; f=entity-"$(date +%s)".json; curl -fsS -H @{{headerFile}} -H 'Accept: application/json;version=36.0'
      https://{{site}}/cloudapi/1.0.0/entities/{{entity}} -o "$f" && grep -q '"entityType"' "$f" && echo "$f")
    runOn: workstation
    risk: read-only
  - text: Resolve it. If it is valid, CSE may then act on it.
    command: >-
      curl -fsS -o /dev/null -X POST -H @{{headerFile}} -H 'Accept: application/json;version=36.0'
      https://{{site}}/cloudapi/1.0.0/entities/{{entity}}/resolve
    runOn: workstation
    risk: changes
  - text: Check that it is no longer waiting to be resolved.
    command: >-
      curl -fsS -H @{{headerFile}} -H 'Accept: application/json;version=36.0'
      https://{{site}}/cloudapi/1.0.0/entities/{{entity}} | jq -r .state | grep -x -e RESOLVED -e RESOLUTION_ERROR
    runOn: workstation
    risk: read-only
  - text: >-
      Only if this cluster is no longer wanted, delete it again through CSE, which erases its VMs. Removing only the
      entity would orphan them.
    runOn: cloud-director
    risk: destructive
    byHand: only a deletion through CSE also removes the VMs.
  - text: Check that the cluster, its vApp and its virtual services are gone.
    runOn: cloud-director
    risk: read-only
source: https://github.com/vmware-archive/container-service-extension/issues/1264
examples:
  matches:
    - text: 'Error: [ 4f1 ] RDE_ENTITY_NOT_RESOLVED urn:vcloud:entity:cse:nativeCluster:0a1b2c3d'
  ignores: ['"state": "RESOLVED"']
