about: Renews the control plane's certificates, and checks the result. Give `notYetExpired` while they still work.
optional: [notYetExpired, clusterName, clusterNamespace, controlPlane, controlPlaneNode, minikubeProfile]
runOn: every-control-plane-node
risk: disruptive
source: >-
  kubernetes/website kubeadm-certs.md; rancher/rke2-docs security/certificates.md; k3s-io/docs cli/certificate.md;
  canonical/microk8s scripts/wrappers/refresh_certs.py; kubernetes/minikube pkg/minikube/bootstrapper/certs.go.
  Unverified: OpenShift, and Broadcom's certmgr, which is known only from a third party's notes.
variants:
  - { on: [kubeadm], use: renew-kubeadm-certificates }
  - on: [vks, supervisor]
    steps:
      - text: Renew them with the certmgr tool from Broadcom's knowledge base, which restarts the control plane.
          Broadcom's support can guide you.
        runOn: vcenter-appliance
        byHand: the tool is a separate download, and must match the version of vCenter.
      - use: check-api-ready
  - on: [rke2, k3s]
    steps:
      - use: restart-kubelet
        text: At each start the service renews certificates that have expired or soon will. Do this on every server, and
          then on every agent.
      - use: check-api-ready
  - on: [microk8s]
    steps:
      - text: Renew the server and front proxy certificates, which restarts MicroK8s. This does not renew the CA.
        command: microk8s refresh-certs --cert server.crt && microk8s refresh-certs --cert front-proxy-client.crt
      - use: check-api-ready
  - on: [minikube]
    steps:
      - text: Start minikube again, which restarts the cluster and renews expired certificates.
        command: minikube stop -p {{minikubeProfile}} && minikube start -p {{minikubeProfile}}
        runOn: workstation
      - use: check-api-ready
  - on: [openshift]
    steps:
      - text: >-
          OpenShift renews them automatically, but after a long shutdown the nodes' requests stay pending. List them
          with "oc get csr", and approve those that come from your nodes.
        runOn: cluster
        risk: changes
        byHand: each request must be checked before it is approved.
      - use: check-api-ready
  - on: [managed, other]
    steps:
      - text: Use the platform's own rotation, which restarts the control plane, and then fetch a new kubeconfig.
        runOn: platform
        byHand: each platform has its own.
      - use: check-api-ready
