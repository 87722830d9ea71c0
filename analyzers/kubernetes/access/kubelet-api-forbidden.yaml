format: 1
id: kubernetes/kubelet-api-forbidden
title: >-
  The kubelet refuses {{user|or:its caller}}, which lacks the RBAC permission for nodes/{{subresource|or:proxy}}
severity: error
confidence: confirmed
match:
  - all: [Forbidden (user=, resource=nodes]
    capture: ['user=(?<user>[^,]+),', 'subresource(?:\(s\))?=\[?(?<subresource>\w+)']
key: [user]
about: none
lookUp:
  isApiServer: >-
    values.user.matches('apiserver|^kubernetes$') ? 'yes' : ''
subject: User {{user|or:of unknown name}}
cause: >-
  The kubelet authorises each request for logs, exec and metrics. For kubectl logs and exec the caller is the kubelet
  client certificate of the API server, which must be bound to the ClusterRole system:kubelet-api-admin;
  system:anonymous means that it sends none (--kubelet-client-certificate).
steps:
  - text: See which bindings name the caller.
    command: kubectl get clusterrolebindings -o wide | grep -F {{user}}
    risk: read-only
  - if: isApiServer
    text: >-
      If this is the API server's own certificate, bind it to the role that is made for it. That allows running commands
      in any pod.
    command: >-
      kubectl create clusterrolebinding kubelet-api-admin-{{user}} --clusterrole=system:kubelet-api-admin
      --user={{user}}
    risk: changes
  - unless: isApiServer
    text: Grant that identity the subresource, if it should have it. Never grant it to system:anonymous.
    risk: changes
    byHand: nodes/proxy allows running commands in any pod.
  - text: Check the permission.
    command: kubectl auth can-i get nodes --subresource={{subresource}} --as={{user}}
    risk: read-only
    expect: yes
source: kubelet 1.17 and 1.34
examples:
  matches:
    - text: >-
        Error from server (Forbidden): Forbidden (user=kubernetes, verb=get, resource=nodes, subresource=proxy) (
        pods/log web-0)
  ignores: ['Error from server (Forbidden): pods is forbidden']
