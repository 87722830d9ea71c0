about: A web page comes in place of the answer of an API.
strength: exact
priority: 73
any:
  - invalid character '<' looking for beginning of value
  - element <hr> closed by
  - Unexpected token < in JSON
  - Unexpected token '<'
  - Unexpected character ('<'
  - but have <html>
  - HTML page
patterns: ['Content-Type:? ?\[?text/html']
unless: [Bad Gateway, Unavailable, Gateway Time, Internal Server Error]
capture: ['(?:Status:|HTML page ")(?<status>[1-5]\d\d)\b']
target: address
title: >-
  an HTML page{{#status}} with status {{status}}{{/status}} comes back in place of the API's answer{{#target}} from
  {{target}}{{/target}}
meaning: >-
  The API does not answer in HTML, so something else did: a load balancer, proxy or firewall in front of it that
  rejects the request, a login page, or another server at that address.
steps:
  - if: port
    text: See who answers.
    command: curl -ksSi -m 10 https://{{host}}:{{port}}/ | head -n 30
    runOn: reporting-machine
    risk: read-only
  - text: >-
      Find the request in the log of what is in front of the API. Let it pass there, or give the client the direct
      address.
    runOn: network
    risk: changes
    byHand: each site has its own load balancers and proxies.
examples:
  - "failed to read the catalog: invalid character '<' looking for beginning of value"
  - text: 'login failed: <html><head><title>403 Forbidden</title></head><body></body></html>'
    title: status 403
