format: 1
id: avi/version-unsupported
title: This release of AKO does not support {{#found}}Avi {{found}}{{/found}}{{^found}}this version of Kubernetes{{/found}}
severity: error
confidence: confirmed
match:
  - all: [AKO is not supported for the Avi version]
    pattern: Avi version (?<found>[\d.]+), Avi must be (?<needed>[\d.]+)
  - all: [Unsupported kubernetes apiserver, version detected]
about: none
explains: [$no-load-balancer]
reach: cluster
subject: AKO
cause: >-
  AKO compares versions at startup, and exits. {{#found}}It needs Avi {{needed}} or later. It takes {{found}} from its
  setting controllerVersion where that is set, so the setting may be older than the controller.{{/found}}{{^found}}The
  API server's version is outside the range that it was built for.{{/found}}
steps:
  - if: found
    route: The controller is newer than the setting
    use: change-ako-setting
    text: Give the version that the controller runs.
    values: { chartKey: ControllerSettings.controllerVersion, configPath: /spec/controllerVersion }
  - route: The versions are not compatible
    text: Choose releases of AKO, Avi and Kubernetes that AKO's compatibility guide lists together. Upgrade Avi first.
    runOn: platform
    risk: disruptive
    byHand: the upgrade must be planned, and its files brought on site.
  - use: restart-ako
source: vmware/load-balancer-and-ingress-services-for-kubernetes internal/lib/control_config.go, cmd/ako-main/main.go
examples:
  matches:
    - text: FATAL AKO is not supported for the Avi version 20.1.3, Avi must be 22.1.3 or more
      expect: { needed: 22.1.3 }
  ignores:
    - INFO Setting the client version to AVI Max supported version 30.2.1
