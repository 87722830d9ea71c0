format: 1
id: kubernetes/kubelet-request-failing
title: kubectl logs or exec fails between the API server and the kubelet
severity: error
confidence: likely
symptom: true
fallback: true
match:
  - all:
      - Error from server
      - containerLogs
    pattern: "(?m)https://(?<address>[\\w.-]+):\\d+/containerLogs/\\S*: (?<reason>.+)"
  - any:
      - error dialing backend
      - unable to upgrade connection
      - no preferred addresses found
    unless:
      - container not found
    pattern: '(?m)^(?:Error from server|error): (?:error dialing backend: |unable to upgrade connection: )?(?<reason>.+)'
wraps: reason
about: none
subject: Kubelet{{#address}} at {{address}}{{/address}}
cause: >-
  For logs, exec and port-forward the API server opens its own connection to the kubelet{{#address}} at
  {{address}}{{/address}}, and that request failed. The pod itself may be healthy.
usually: Look at the node's address, and at any firewall, proxy or tunnel between the control plane and port 10250.
steps:
  - text: See the nodes' state and addresses.
    command: kubectl get nodes -o wide
    runOn: cluster
    risk: read-only
  - use: kubelet-log
  - route: The nodes run firewalld
    use: open-node-port
    values: { port: '10250' }
  - route: Another cause
    text: >-
      Fix what the message reports: the node's address, or the firewall, proxy or tunnel on the way to it.
    runOn: network
    risk: changes
    byHand: the block may be in any of them.
  - use: check-kubelets-reached
source: kubernetes/kubernetes v1.34.3 (kube-apiserver, kubectl); https://github.com/k3s-io/k3s/issues/5712
examples:
  matches:
    - text: 'Error from server: Get "https://10.0.4.22:10250/containerLogs/shop/till-0/till": EOF'
      expect:
        reason: EOF
    - text: 'Error from server: error dialing backend: EOF'
  ignores:
    - 'error: unable to upgrade connection: container not found ("till")'
