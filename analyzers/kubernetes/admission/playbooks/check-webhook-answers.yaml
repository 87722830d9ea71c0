about: Fails unless the API server reaches a webhook's Service.
optional: [service, serviceNamespace, servicePort]
runOn: cluster
text: Check that the API server reaches the webhook's server. Any answer from that server is enough.
command: >-
  out=$(kubectl get --request-timeout=30s --raw
  /api/v1/namespaces/{{serviceNamespace}}/services/https:{{service}}:{{#servicePort}}{{servicePort}}{{/servicePort}}{{^servicePort}}443{{/servicePort}}/proxy/
  2>&1) || printf '%s\n' "$out" | grep -E 'could not find the requested resource|rejected our
  request|MethodNotAllowed'
risk: read-only
