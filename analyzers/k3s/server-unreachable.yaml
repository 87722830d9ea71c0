format: 1
id: k3s/server-unreachable
title: The k3s or RKE2 node cannot reach the server that it should join
severity: error
confidence: likely
match:
  - all: failed to get CA certs
    unless: [x509]
explains: [kubernetes/node-not-ready, kubernetes/api-server-unreachable]
ask: [serverUrl]
subject: Node {{node|or:that is joining}}
cause: >-
  The node cannot fetch /cacerts from its server. 127.0.0.1:6444 is only its local load balancer: the real server URL is
  wrong or does not resolve, the server is down, or a firewall or proxy blocks port 6443 (k3s) or 9345 (RKE2).
steps:
  - text: Try the configured server URL.
    command: curl -sSk -m 10 {{serverUrl}}/ping
    risk: read-only
    expect: pong. A timeout or refusal means that the server is not reached.
  - text: Correct the URL, open the port, or add the server to NO_PROXY.
    risk: changes
    byHand: the message does not say which of these it is.
  - use: restart-kubelet
  - use: check-kubelet
source: k3s and RKE2 logs quoted in public reports
examples:
  matches:
    - text: >-
        level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": context deadline exceeded"
  ignores: [Running load balancer 127.0.0.1:6444]
