format: 1
id: avi/setting-names-nothing
title: AKO finds no {{thing}} named {{name|or:as in its settings}} on the Avi controller
severity: error
confidence: confirmed
match:
  - all: [Cloud details not found for cloud name]
    capture: 'cloud name: (?<name>[\w.-]+)'
    set: { thing: cloud, chartKey: ControllerSettings.cloudName, configPath: /spec/cloudName }
  - all: [Service Engine Group details not found]
    capture: 'serviceEngineGroupName: (?<name>[\w.-]+)'
    set:
      thing: Service Engine group
      chartKey: ControllerSettings.serviceEngineGroupName
      configPath: /spec/serviceEngineGroup
  - all: [tenant details not found for the tenant]
    capture: 'the tenant: (?<name>[\w.-]+)'
    set: { thing: tenant, chartKey: ControllerSettings.tenantName, configPath: /spec/tenant/name }
key: [thing]
about: none
explains: [$no-load-balancer]
reach: cluster
subject: AKO
cause: >-
  AKO looks up its {{thing}} by its exact name at each start, and Avi returned none, so it does not start to sync. Avi
  gives the same answer for one that AKO's account or tenant is not allowed to see. The setting is {{chartKey}}.
steps:
  - text: Log in as AKO's account, and read the name of the {{thing}}. If only an administrator sees it, fix the account's role instead.
    runOn: avi-controller
    risk: read-only
  - use: change-ako-setting
    text: Give the {{thing}} its right name.
  - use: restart-ako
source: vmware/load-balancer-and-ingress-services-for-kubernetes internal/cache/controller_obj_cache.go
examples:
  matches:
    - text: 'ERROR Cloud details not found for cloud name: vc-north'
      expect: { name: vc-north, key: ControllerSettings.cloudName }
    - text: 'Invalid user input Service Engine Group details not found with serviceEngineGroupName: Edge-9'
      expect: { name: Edge-9 }
    - text: 'ERROR Tenant details not found for the tenant: retail'
  ignores:
    - 'INFO Setting cloud vType: CLOUD_VCENTER'
