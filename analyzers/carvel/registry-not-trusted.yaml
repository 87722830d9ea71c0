format: 1
id: carvel/registry-not-trusted
title: 'Packages cannot be fetched: the certificate of {{registry|or:the registry}} is not accepted'
severity: error
confidence: confirmed
match:
  - all: [Syncing directory]
    any: ['x509: certificate', 'x509: cannot validate']
    capture: [$fetch]
  - all: ['imgpkg: Error']
    any: ['x509: certificate', 'x509: cannot validate']
    capture: [$fetch]
  - any: [Syncing directory, 'imgpkg: Error']
    pattern: :\s*$
    near:
      before: 0
      after: 8
      any: ['x509: certificate', 'x509: cannot validate']
      capture: [$fetch]
key: [registry]
explains:
  [
    carvel/fetch-failing,
    $package-symptoms,
    kubernetes/certificate-untrusted,
    kubernetes/certificate-expired,
    kubernetes/certificate-name-mismatch,
  ]
ask: [caFile, image]
subject: Registry {{registry|or:of unknown name}}
cause: >-
  kapp-controller rejects the TLS certificate of {{registry|or:the registry}}. With "unknown authority" it does not
  trust the CA: it has its own trust store, so a CA given only to the nodes does not help. Otherwise the certificate has
  expired or lacks that name.
steps:
  - text: See the issuer, dates and names of the certificate.
    command: curl -kvI --max-time 10 https://{{registry}}/v2/
    runOn: registry-client
    risk: read-only
  - route: The authority is unknown
    unless: terminal
    notOn: [tkg, vks, supervisor, cse]
    use: prepare-kapp-controller-config
  - route: The authority is unknown
    unless: terminal
    notOn: [tkg, vks, supervisor, cse]
    text: Add the CA, in PEM, to those that it trusts. Take it from the owner of the registry.
    command: >-
      old=$(kubectl get secret kapp-controller-config -n {{controllerNamespace}} -o jsonpath='{.data.caCerts}') && grep
      -q 'BEGIN CERTIFICATE' {{caFile}} && jq -Rs --arg old "$old" '{stringData: {caCerts: (($old | @base64d) + "\n" +
      .)} }' {{caFile}} | kubectl patch secret kapp-controller-config -n {{controllerNamespace}} --type merge
      --patch-file /dev/stdin
    risk: changes
  - route: The authority is unknown
    unless: terminal
    notOn: [tkg, vks, supervisor, cse]
    text: Restart kapp-controller, because older versions read their settings only at startup.
    command: kubectl rollout restart deployment kapp-controller -n {{controllerNamespace}}
    risk: disruptive
  - route: The authority is unknown
    unless: terminal
    onlyOn: [tkg, vks, supervisor, cse]
    text: Set the CA in the settings of the cluster or Supervisor, which can replace the nodes.
    risk: disruptive
    byHand: the platform writes the settings of kapp-controller, and would undo a change to them.
  - route: The authority is unknown
    if: terminal
    text: Give imgpkg the CA with this option, here and in your own command.
    command: imgpkg tag resolve -i {{image}} --registry-ca-cert-path {{caFile}}
    runOn: same-place
    risk: read-only
  - route: It has expired, or lacks the name
    text: Replace the certificate.
    runOn: registry
    risk: changes
    byHand: the registry has its own way to install one.
  - { use: check-fetch, route: 'It has expired, or lacks the name' }
  - { use: await-package, route: 'The authority is unknown', unless: terminal }
source: >-
  https://knowledge.broadcom.com/external/article/429445 for the wrapper; the inner wordings are those of Go and of
  the registry API
references:
  - title: Configuring kapp-controller
    url: https://carvel.dev/kapp-controller/docs/latest/controller-config/
examples:
  matches:
    - text: |
        apiVersion: packaging.carvel.dev/v1alpha1
        kind: PackageInstall
        metadata: { name: ingress, namespace: addons }
        status:
          conditions:
            - { type: ReconcileFailed, status: 'True', message: Error (see .status.usefulErrorMessage for details) }
          usefulErrorMessage: "vendir: Error: Syncing directory '0': Syncing directory '.' with imgpkgBundle contents: Fetching image: Get \"https://depot.example/v2/\": tls: failed to verify certificate: x509: certificate signed by unknown authority"
  ignores:
    - 'vendir: Error: Syncing directory ''0'': Syncing directory ''.'' with imgpkgBundle contents: Fetching image: Get
      "https://depot.example/v2/": EOF'
