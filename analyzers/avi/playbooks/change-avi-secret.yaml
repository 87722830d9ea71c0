about: Puts one key of AKO's connection to the Avi controller, from a file, into its Secret.
takes: [key, file, tkgSecret]
optional: [akoNamespace]
runOn: cluster
risk: changes
source: >-
  vmware/load-balancer-and-ingress-services-for-kubernetes helm/ako/templates/secret.yaml;
  vmware-tanzu/load-balancer-operator-for-kubernetes config/ytt/akodeploymentconfig
variants:
  - on: [other]
    text: Put it into avi-secret. Also change it under avicredentials in the chart's values, or an upgrade undoes this.
    command: >-
      test -s {{file}} && printf '{"data":{"%s":"%s"}}' {{key}} "$(base64 < {{file}} | tr -d '\n')" | kubectl patch
      secret -n {{akoNamespace}} avi-secret --type=merge --patch-file=/dev/stdin
  - on: [tkg]
    text: Put it into the Secret from which the AKO operator creates each cluster's Secret.
    command: >-
      test -s {{file}} && printf '{"data":{"%s":"%s"}}' {{key}} "$(base64 < {{file}} | tr -d '\n')" | kubectl patch
      secret -n tkg-system-networking {{tkgSecret}} --type=merge --patch-file=/dev/stdin
    runOn: management-cluster
  - on: [supervisor]
    text: Enter it in the Supervisor's load balancer settings. With NSX, it is in NSX Manager's registration of Avi.
    runOn: vsphere-client
    byHand: the Supervisor takes these settings only from vCenter.
