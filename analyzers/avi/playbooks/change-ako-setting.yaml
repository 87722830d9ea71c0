about: Changes one of AKO's settings, given as the chart's key and as the path in an AKODeploymentConfig.
takes: [chartKey, configPath, newValue]
optional: [akoNamespace, akoRelease, chart, chartVersion, deploymentConfig]
runOn: cluster
risk: changes
source: >-
  vmware/load-balancer-and-ingress-services-for-kubernetes helm/ako; vmware-tanzu/load-balancer-operator-for-kubernetes
  api/v1alpha1/akodeploymentconfig_types.go
variants:
  - on: [other]
    text: Set it in AKO's Helm release, with the chart that it has now, and wherever its values are kept.
    command: >-
      helm upgrade {{akoRelease}} {{chart}} --version {{chartVersion}} -n {{akoNamespace}} --reuse-values --set-string
      {{chartKey}}={{newValue}}
  - on: [tkg]
    text: Set it in the cluster's AKODeploymentConfig. That changes every cluster that it selects.
    command: >-
      kubectl patch akodeploymentconfig {{deploymentConfig}} --type=json -p
      '[{"op":"add","path":{{configPath|json}},"value":{{newValue|json}}}]'
    runOn: management-cluster
  - on: [supervisor]
    text: The Supervisor writes AKO's settings, so make Avi match them, or change them in the Supervisor's load balancer settings.
    runOn: avi-controller
    byHand: the Supervisor takes these settings only from vCenter.
