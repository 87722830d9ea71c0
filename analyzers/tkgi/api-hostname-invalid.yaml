format: 1
id: tkgi/api-hostname-invalid
title: The TKGI API host name has an extra space
severity: error
confidence: confirmed
match:
  - all: [Client redirect-uri is invalid, pks_]
about: none
explains: [bosh/template-not-rendered]
ask: [apiHostname]
subject: TKGI tile
cause: >-
  UAA's template rejects the redirect address of the TKGI clients, which is built from the tile's API Hostname
  (FQDN). That field starts or ends with white space, usually from pasting.
steps:
  - text: Set the API Hostname (FQDN) again, with no space around it.
    command: "printf '%s\\n' '{product-name: pivotal-container-service, product-properties: {.properties.pks_api_hostname: {value: {{apiHostname|json}} } } }' > tkgi-hostname.yml && om configure-product --config tkgi-hostname.yml"
    runOn: om-cli
    risk: changes
  - use: tkgi-apply-tile
  - use: opsman-check-run
source: pivotal-cf/docs-pks release-notes.html.md.erb
references:
  - title: Known issues of TKGI 1.18
    url: https://docs.vmware.com/en/VMware-Tanzu-Kubernetes-Grid-Integrated-Edition/1.18/tkgi/GUID-release-notes.html#1-18-0-whitespace-pksapi
examples:
  matches:
    - text: "- Error filling in template 'uaa.yml.erb' (line 61: Client redirect-uri is invalid: uaa.clients.pks_cli.redirect-uri)"
  ignores:
    - 'Client redirect-uri is invalid: uaa.clients.portal.redirect-uri'
