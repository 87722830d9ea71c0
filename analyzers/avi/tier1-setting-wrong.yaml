format: 1
id: avi/tier1-setting-wrong
title: AKO's setting nsxtT1LR does not match the type of its Avi cloud
severity: error
confidence: confirmed
match:
  - all: [T1 LR mapping is not provided]
    set: { missing: 'yes' }
  - all: [but the T1 LR mapping is]
    pattern: mapping is +provided
about: none
explains: [$no-load-balancer]
reach: cluster
ask: [tier1Path]
subject: AKO
cause: >-
  An NSX cloud with an overlay transport zone needs nsxtT1LR, the path of the Tier-1 gateway for the virtual services.
  Any other cloud must not have it. {{#missing}}This cloud needs it, and it is empty.{{/missing}}{{^missing}}It is set,
  and this cloud must not have it.{{/missing}} AKO restarts until they match.
steps:
  - if: missing
    use: change-ako-setting
    text: Give the gateway's path, such as /infra/tier-1s/ID.
    with: { newValue: tier1Path }
    values: { chartKey: NetworkSettings.nsxtT1LR, configPath: /spec/extraConfigs/networksConfig/nsxtT1LR }
  - unless: missing
    notOn: [tkg, supervisor]
    text: If the cloud is the right one, empty the setting.
    command: >-
      helm upgrade {{akoRelease}} {{chart}} --version {{chartVersion}} -n {{akoNamespace}} --reuse-values --set-string
      NetworkSettings.nsxtT1LR=
    risk: changes
  - unless: missing
    onlyOn: [tkg]
    text: If the cloud is the right one, remove the setting. That changes every cluster that is selected.
    command: >-
      kubectl patch akodeploymentconfig {{deploymentConfig}} --type=merge -p
      '{"spec":{"extraConfigs":{"networksConfig":{"nsxtT1LR":null}}}}'
    runOn: management-cluster
    risk: changes
  - use: restart-ako
source: vmware/load-balancer-and-ingress-services-for-kubernetes internal/cache/controller_obj_cache.go
examples:
  matches:
    - text: ERROR Cloud is configured as NSX-T but the T1 LR mapping is not provided
      expect: { cause: it is empty }
    - text: ERROR Cloud is not configured as NSX-T but the T1 LR mapping is provided
      expect: { cause: this cloud must not }
  ignores:
    - INFO Setting the T1 LR mapping to /infra/tier-1s/north
