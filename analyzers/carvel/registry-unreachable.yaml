format: 1
id: carvel/registry-unreachable
title: 'Packages cannot be fetched: {{registry|or:the registry}} cannot be reached'
severity: error
confidence: confirmed
match:
  - all: [Syncing directory]
    any: [$unreachable, connection reset, proxyconnect, Client.Timeout exceeded]
    capture: [$fetch]
    unless: ['dial tcp: lookup']
  - all: ['imgpkg: Error']
    any: [$unreachable, connection reset, proxyconnect, Client.Timeout exceeded]
    capture: [$fetch]
    unless: ['dial tcp: lookup']
  - any: [Syncing directory, 'imgpkg: Error']
    pattern: :\s*$
    near:
      before: 0
      after: 8
      any: [$unreachable, connection reset, proxyconnect, Client.Timeout exceeded]
      capture: [$fetch]
      unless: ['dial tcp: lookup']
key: [registry]
explains: [carvel/fetch-failing, $package-symptoms]
ask: [proxyUrl, exceptions]
subject: Registry {{registry|or:of unknown name}}
cause: >-
  kapp-controller gets no connection to {{registry|or:the registry}}. Common reasons: a firewall or route blocks it, the
  registry is down, or the proxy is missing or wrong: kapp-controller has its own proxy settings.
steps:
  - text: Try the registry.
    command: curl -ksSI --max-time 10 https://{{registry}}/v2/
    runOn: registry-client
    risk: read-only
    expect: HTTP 200 or 401.
  - { use: use-local-repository, route: 'The site is isolated' }
  - route: A proxy is missing or wrong
    unless: terminal
    notOn: [tkg, vks, supervisor, cse]
    use: prepare-kapp-controller-config
  - route: A proxy is missing or wrong
    unless: terminal
    notOn: [tkg, vks, supervisor, cse]
    text: >-
      Set the proxy. The exceptions replace the current ones, and must include the Service network, .svc and local
      registries.
    command: >-
      kubectl patch secret kapp-controller-config -n {{controllerNamespace}} --type merge -p
      '{"stringData":{"httpsProxy":{{proxyUrl|json}},"noProxy":{{exceptions|json}} } }'
    risk: changes
  - route: A proxy is missing or wrong
    unless: terminal
    notOn: [tkg, vks, supervisor, cse]
    text: Restart kapp-controller, because older versions read their settings only at startup.
    command: kubectl rollout restart deployment kapp-controller -n {{controllerNamespace}}
    risk: disruptive
  - route: A proxy is missing or wrong
    unless: terminal
    onlyOn: [tkg, vks, supervisor, cse]
    text: Set the proxy in the settings of the cluster or Supervisor, which can replace the nodes.
    risk: disruptive
    byHand: the platform writes the settings of kapp-controller, and would undo a change to them.
  - route: The path is blocked
    text: Open the path, or get the registry running.
    runOn: network
    risk: changes
    byHand: each site has its own firewall.
  - use: check-fetch
source: >-
  https://knowledge.broadcom.com/external/article/429445 for the wrapper; the inner wordings are those of Go and of
  the registry API
references:
  - title: Configuring kapp-controller
    url: https://carvel.dev/kapp-controller/docs/latest/controller-config/
examples:
  matches:
    - text: >-
        vendir: Error: Syncing directory '0': Syncing directory '.' with imgpkgBundle contents: Fetching image: Get
        "https://depot.example/v2/": dial tcp 10.0.0.8:443: i/o timeout
  ignores:
    - 'vendir: Error: Syncing directory ''0'': Syncing directory ''.'' with imgpkgBundle contents: Fetching image: Get
      "https://depot.example/v2/": dial tcp: lookup depot.example: no such host'
