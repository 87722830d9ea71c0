format: 1
id: vks/runtime-sdk-not-yet-enabled
title: A VKS package was applied before the Runtime SDK was enabled
severity: error
match:
  - all: [can be set only if the RuntimeSDK feature flag is enabled]
explains: [carvel/resource-failed, carvel/reconcile-failing, carvel/wait-timed-out]
platforms: [cluster-api, supervisor]
subject: VKS packages
cause: >-
  The Cluster API webhook that answered runs without the RuntimeSDK feature gate, so it refuses runtime extensions.
  During a VKS upgrade this is reported to be an ordering problem, which the next retry fixes. On other management
  clusters the gate has to be turned on (EXP_RUNTIME_SDK=true).
steps:
  - onlyOn: [vks, supervisor]
    text: >-
      On a Supervisor, wait for the retry. If RuntimeSDK stays false, look at the package that installs Cluster API.
    runOn: supervisor
    risk: read-only
    byHand: the upgrade turns the gate on automatically.
  - { use: capi-enable-gate, notOn: [vks, supervisor], values: { gate: RuntimeSDK } }
  - { use: await-package, onlyOn: [vks, supervisor] }
  - notOn: [vks, supervisor]
    text: Check that the gate is on.
    command: >-
      kubectl get deployments -A -l cluster.x-k8s.io/provider=cluster-api -o jsonpath='{..args}' | grep -o
      RuntimeSDK=true
    risk: read-only
source: >-
  kubernetes-sigs/cluster-api internal/webhooks/runtime/extensionconfig_webhook.go; for the cause,
  defaultroute0/vksdemo vksexpdaylab/capiwebhook/VKS-CAPI-Webhook-Troubleshooting.md at 4c34e2dc (third-party notes)
examples:
  matches:
    - text: 'spec: Forbidden: can be set only if the RuntimeSDK feature flag is enabled'
  ignores:
    - --feature-gates=RuntimeSDK=true
