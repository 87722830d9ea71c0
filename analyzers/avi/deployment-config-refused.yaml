format: 1
id: avi/deployment-config-refused
title: 'The AKO operator refuses {{field}} of an AKODeploymentConfig: {{reason}}'
severity: error
confidence: confirmed
match:
  - all: [AKODeploymentConfig, Invalid value]
    pattern: '(?<field>spec\.[\w./-]+): Invalid value: .*?(?<reason>field should not be [a-z A-Z-]+|failed to get [^\n:]{1,80} from avi controller|can''t find secret|Range \[[^\]]+\] is not in cidr|invalid controller version format|[a-z ]+cidr \S+ is not valid)'
about: none
platforms: [tkg]
subject: AKODeploymentConfig
cause: >-
  The operator checks an AKODeploymentConfig against the live Avi controller before it is stored, and nothing was
  changed. The cloud, Service Engine group and networks must exist there under these exact names, and the pools must be
  in the network's range. Its cluster selector and control plane network can never change; those need a new
  AKODeploymentConfig.
steps:
  - text: Correct {{field}}, or create in Avi what it names.
    runOn: source
    risk: changes
    byHand: only Avi's administrator knows the right value.
  - use: check-admitted
source: vmware-tanzu/load-balancer-operator-for-kubernetes api/v1alpha1/akodeploymentconfig_webhook.go
examples:
  matches:
    - text: >-
        The AKODeploymentConfig "north" is invalid: spec.dataNetwork.name: Invalid value: "vip-9": failed to get data
        plane network vip-9 from avi controller:No object of type network with name vip-9 is found
      expect: { field: spec.dataNetwork.name }
  ignores:
    - akodeploymentconfig.networking.tkg.tanzu.vmware.com/north configured
