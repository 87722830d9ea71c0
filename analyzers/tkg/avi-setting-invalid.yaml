format: 1
id: tkg/avi-setting-invalid
title: The Avi controller has no single object that matches {{setting}}
severity: error
match:
  - all: [nsx advanced load balancer configuration validation error]
    pattern: failed to validate (?<setting>AVI_\w+)
    capture: ['failed to validate AVI_\w+: (?<detail>[^\n]{1,200})']
key: [setting]
about: none
subject: Setting {{setting}}
cause: >-
  Before it creates a management cluster, the CLI looks up the cloud, the service engine groups and the networks
  by name on the Avi controller, as AVI_USERNAME. That failed for {{setting}}{{#detail}}: {{detail}}{{/detail}}.
  Names must be exactly as Avi shows them, and a network's CIDR must be one of its subnets there.
steps:
  - text: Find the object's exact name, in the cloud that AVI_CLOUD_NAME gives.
    runOn: avi-controller
    risk: read-only
  - text: Correct {{setting}} in the cluster's configuration file.
    runOn: source
    risk: changes
    byHand: the name is on your controller.
  - use: tkg-check-config
source: vmware-tanzu/tanzu-framework v0.29.0 tkg/client/validate.go
examples:
  matches:
    - text: >-
        Error: configuration validation failed: nsx advanced load balancer configuration validation error, failed
        to validate AVI_DATA_NETWORK: No object of type network with name vip is found
      expect: { setting: AVI_DATA_NETWORK }
  ignores: [nsx advanced load balancer configuration validated]
