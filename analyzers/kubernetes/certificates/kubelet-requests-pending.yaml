format: 1
id: kubernetes/kubelet-requests-pending
title: Kubelet certificate signing requests are not approved
severity: error
match:
  - all: no serving certificate available for the kubelet
  - all: ['tls: internal error', :10250]
  - all: [Pending, kubernetes.io/kube]
    any: [kubelet-serving, kube-apiserver-client-kubelet]
    pattern: csr-\S+\s.*\sPending\s*$
resources:
  - kind: CertificateSigningRequest
    when: >-
      self.spec.signerName.contains('kubelet') && size(self.?status.?conditions.orValue([])) == 0 &&
      age(self.metadata.creationTimestamp) > 600
  - kind: CertificateSigningRequest
    when: >-
      self.columns.exists(c, self.columns[c] == 'Pending') && self.columns.exists(c,
      self.columns[c].contains('kubelet'))
about: none
explains: [kubernetes/node-registration-failing]
subject: Kubelet certificate signing requests
cause: >-
  A kubelet is waiting for its certificate signing request (CSR) to be approved. Kubernetes never approves serving
  certificates (serverTLSBootstrap) automatically, and without one, logs, exec and metrics fail with "tls: internal
  error". Pending client requests mean that the controller manager or the platform's approver is not working.
steps:
  - use: approve-kubelet-requests
  - text: Check that they were issued.
    command: test -s kubelet-requests.txt && sleep 5 && requests=$(kubectl get csr $(cat kubelet-requests.txt)
      --no-headers) && ! echo "$requests" | grep -v Issued
    runOn: cluster
    risk: read-only
    expect: Each renewal needs approval again, unless you run an approver for kubelet serving certificates.
source: kubernetes/kubernetes v1.34.3 (kubelet)
references:
  - title: Certificate signing requests
    url: https://kubernetes.io/docs/reference/access-authn-authz/certificate-signing-requests/
examples:
  matches:
    - text: >-
        Error from server: Get "https://10.0.4.22:10250/containerLogs/shop/web-0/app": remote error: tls: internal
        error
    - text: |
        NAME        AGE   SIGNERNAME                      REQUESTOR              REQUESTEDDURATION   CONDITION
        csr-7xk2p   41m   kubernetes.io/kubelet-serving   system:node:worker-2   <none>              Pending
  ignores:
    - csr-7xk2p   41m   kubernetes.io/kubelet-serving   system:node:worker-2   <none>   Approved,Issued
