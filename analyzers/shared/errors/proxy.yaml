about: A proxy cannot be reached, or does not forward the request.
strength: exact
priority: 96
any:
  - proxyconnect
  - Proxy Authentication Required
  - Unable to tunnel through proxy
  - Cannot connect to proxy
  - Unable to connect to proxy
  - Tunnel connection failed
  - from proxy after CONNECT
  - CONNECT tunnel failed
  - tunneling socket could not be established
capture: ['proxyconnect tcp: dial tcp:? (?:lookup )?(?<proxy>[\w.-]+(?::\d+)?)', 'https?://(?<host>[\w.-]+)']
title: the request{{#host}} to {{host}}{{/host}} fails at the proxy{{#proxy}} {{proxy}}{{/proxy}}
meaning: >-
  The program sends this request through a proxy, and it gets no further. If the server is at this site, the request
  should not go to the proxy at all, and its name or address is missing from NO_PROXY.
steps:
  - text: See the proxy settings. They may contain a password.
    command: env | grep -i '_proxy='
    runOn: reporting-machine
    risk: read-only
  - text: Add {{host|or:the server}} to NO_PROXY of the program, or correct the address and login of the proxy.
    runOn: reporting-machine
    risk: changes
    byHand: each program reads its proxy settings from its own place.
examples:
  - text: 'Get "https://git.example.net/info": proxyconnect tcp: dial tcp 10.0.0.8:3128: connect: connection refused'
    title: git.example.net fails at the proxy 10.0.0.8:3128
  - 'java.io.IOException: Unable to tunnel through proxy. Proxy returns "HTTP/1.1 403 Forbidden"'
