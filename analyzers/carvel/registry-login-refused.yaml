format: 1
id: carvel/registry-login-refused
title: 'Packages cannot be fetched: {{registry|or:the registry}} refuses the credentials'
severity: error
confidence: confirmed
match:
  - all: [Syncing directory]
    any: [UNAUTHORIZED, 'DENIED: ', 401 Unauthorized, 403 Forbidden, authentication required]
    capture: [$fetch]
  - all: ['imgpkg: Error']
    any: [UNAUTHORIZED, 'DENIED: ', 401 Unauthorized, 403 Forbidden, authentication required]
    capture: [$fetch]
  - any: [Syncing directory, 'imgpkg: Error']
    pattern: :\s*$
    near:
      before: 0
      after: 8
      any: [UNAUTHORIZED, 'DENIED: ', 401 Unauthorized, 403 Forbidden, authentication required]
      capture: [$fetch]
key: [registry]
explains: [carvel/fetch-failing, $package-symptoms]
ask: [pullSecret, pullSecretNamespace, dockerConfigFile]
subject: Registry {{registry|or:of unknown name}}
cause: >-
  {{registry|or:The registry}} refuses access to the bundle. Common reasons: no pull secret reaches the package, its
  password or robot token has expired, or the account has no right to that project. Some registries answer like this for
  a repository that does not exist, too.
steps:
  - { use: package-errors, unless: terminal }
  - unless: terminal
    text: List the registry Secrets, by name.
    command: kubectl get secrets -A --field-selector type=kubernetes.io/dockerconfigjson
    risk: read-only
  - route: Its pull Secret is out of date
    unless: terminal
    use: set-secret-key
    with: { secret: pullSecret, secretNamespace: pullSecretNamespace, secretFile: dockerConfigFile }
    values: { secretKey: '.dockerconfigjson' }
    text: >-
      Renew the Secret that the fetch names, or the one that a SecretExport copies from, with a Docker config file that
      contains only this login.
  - route: It has no pull Secret
    unless: terminal
    text: >-
      Create the Secret, and either name it in the secretRef of the fetch or export it to the namespace of the package
      with a SecretExport.
    risk: changes
    byHand: it needs a password that the bundle does not have.
  - if: terminal
    text: Log in. The command asks for the password, and imgpkg reads what it saves.
    command: docker login {{registry}}
    runOn: same-place
    risk: changes
  - use: check-fetch
source: >-
  https://knowledge.broadcom.com/external/article/429445 for the wrapper; the inner wordings are those of Go and of
  the registry API
references:
  - title: Authenticating to private registries
    url: https://carvel.dev/kapp-controller/docs/latest/private-registry-auth/
examples:
  matches:
    - text: >-
        vendir: Error: Syncing directory '0': Syncing directory '.' with imgpkgBundle contents: Fetching image: GET
        https://depot.example/v2/addons/ingress/manifests/1.2: UNAUTHORIZED: unauthorized to access repository
  ignores:
    - 'vendir: Error: Syncing directory ''0'': Syncing directory ''.'' with imgpkgBundle contents: Fetching image: Get
      "https://depot.example/v2/": EOF'
