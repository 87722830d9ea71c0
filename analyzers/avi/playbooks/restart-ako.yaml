about: Restarts AKO, and fails unless it passes its start-up checks.
optional: [akoNamespace]
runOn: cluster
source: vmware/load-balancer-and-ingress-services-for-kubernetes cmd/ako-main/main.go, helm/ako/templates/statefulset.yaml
variants:
  - on: [other]
    steps:
      - text: >-
          Once the change has reached the cluster, replace the pod of AKO, which reads it only at startup. Virtual
          services that exist keep serving.
        command: kubectl delete pod -n {{akoNamespace}} ako-0
        risk: disruptive
      - text: Check that it starts successfully.
        command: >-
          sleep 60 && out=$(kubectl logs -n {{akoNamespace}} ako-0 --all-containers) && ! printf '%s\n' "$out" | grep
          -iE 'invalid input|shutting down|(sync|syncing) (will|would) be disabled|initialization failed|FATAL'
        risk: read-only
        expect: It prints nothing.
  - on: [supervisor]
    steps:
      - use: check-load-balancers
        text: AKO retries automatically, within about five minutes.
