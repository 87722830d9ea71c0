format: 1
id: cse/credentials-empty
title: The cluster's Secret has no API token or password for Cloud Director
severity: error
match:
  - all: [unable to find refresh token or secret to refresh vcd client]
ask: [tokenFile]
about: none
explains: [cse/cloud-director-error, cse/creation-failed, cse/cloud-director-login-failed]
subject: Cloud Director credentials
cause: >-
  The cloud provider and the CSI driver read refreshToken, or username and password, from the Secret vcloud-basic-auth
  in kube-system. The Cluster API provider reads them from the Secret that userContext of the VCDCluster names.
  The one that was read has neither, so Cloud Director was not asked at all.
steps:
  - use: set-secret-key
    text: >-
      For the cloud provider or the CSI driver, write an API token of the cluster's owner to a private file, with no
      line break.
    values:
      secret: vcloud-basic-auth
      secretNamespace: kube-system
      secretKey: refreshToken
    with: { secretFile: tokenFile }
  - text: Restart both, which read it only at startup. Load balancers and mounted volumes stay.
    command: >-
      kubectl rollout restart -n kube-system deployment/vmware-cloud-director-ccm deployment/csi-vcd-controllerplugin
    runOn: cluster
    risk: disruptive
    expect: In older releases csi-vcd-controllerplugin is a StatefulSet.
  - text: Check that the cloud provider runs.
    command: kubectl rollout status -n kube-system deployment/vmware-cloud-director-ccm --timeout=5m
    runOn: cluster
    risk: read-only
source: vmware/cloud-provider-for-cloud-director pkg/vcdsdk/client.go, manifests/vcloud-basic-auth.yaml
examples:
  matches:
    - text: >-
        error refreshing bearer token: [unable to find refresh token or secret to refresh vcd client for user
        [acme/] and url [https://vcd.example.com/api]]
  ignores: [successfully refreshed all clients]
