format: 1
id: ingress-nginx/backend-unreachable
title: nginx cannot connect to its backend{{#backend}} {{backend}}{{/backend}}
severity: warning
confidence: likely
match:
  - all: while connecting to upstream
    any: [$error-refused, $error-no-route, timed out, no live upstreams]
    capture: ['upstream: "\w+://(?<backend>[^/"]+)']
symptom: true
about: none
ask: [namespace, service, url]
subject: Backend {{backend|or:of unknown address}}
cause: >-
  Clients get 502 or 504 because the connection to the backend fails. Refused means that nothing listens there: the
  targetPort of the Service is wrong, or the application listens on 127.0.0.1 only or is not up. A timeout points at a
  NetworkPolicy or at the pod network between nodes.
steps:
  - text: Compare the target port with the port of the application.
    command: kubectl -n {{namespace}} describe service {{service}}
    risk: read-only
  - text: Look for policies.
    command: kubectl -n {{namespace}} get networkpolicies
    risk: read-only
  - route: The target port is wrong
    use: set-target-port
    with: { serviceNamespace: namespace }
  - route: Another cause
    text: Correct the listening address of the application, or the policy.
    risk: changes
    byHand: the message does not show which is wrong.
  - text: Check the site.
    command: curl -sS -m 30 -o /dev/null -w '%{http_code}\n' {{url}} | grep -vE '^(000|50[234])'
    runOn: same-place
    risk: read-only
source: nginx error logs quoted in public reports
examples:
  matches:
    - text: >-
        [error] 31#31: *9 connect() failed (111: Connection refused) while connecting to upstream, client: 10.0.0.1,
        upstream: "http://10.244.1.7:8080/"
  ignores: [an upstream response is buffered to a temporary file]
