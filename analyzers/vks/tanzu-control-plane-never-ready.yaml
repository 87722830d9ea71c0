format: 1
id: vks/tanzu-control-plane-never-ready
title: The first control plane node of the new cluster never came up
severity: error
match:
  - any:
      - cluster control plane is still being initialized
      - unable to wait for cluster and get the cluster kubeconfig
    pattern: (?i)unable to|timed out|error
about: none
symptom: true
fallback: true
platforms: [tkg]
subject: Tanzu CLI
cause: >-
  The CLI timed out waiting for the control plane. Common reasons: its VM was not created, got no address from DHCP, or
  kubeadm failed on it, or the control plane endpoint is in use, on another subnet or not served by the load balancer.
steps:
  - text: See how far the Machines got. For a management cluster, use the kubeconfig under ~/.kube-tkg/tmp.
    command: kubectl describe machines.cluster.x-k8s.io -A
    risk: read-only
  - text: Read the log of the vSphere provider.
    command: kubectl logs -n capv-system deployment/capv-controller-manager -c manager --tail=100
    risk: read-only
  - use: capi-bootstrap-log
  - use: capi-fix-infrastructure
  - use: capi-await-machines
source: vmware-tanzu/tanzu-framework tkg/clusterclient/resource.go (v0.28.0)
examples:
  matches:
    - text: >-
        Error: unable to wait for cluster and get the cluster kubeconfig: timed out waiting for cluster creation to
        complete: cluster control plane is still being initialized
  ignores:
    - cluster control plane is still being initialized, retrying
