format: 1
id: opsman/download-refused
title: The download site refuses the token, or its licence agreement is not accepted
severity: error
confidence: confirmed
match:
  - any: [could not accept EULA, must accept the EULA, The EULA has not been accepted]
  - any: [failed to fetch API token, could not fetch the release for, Could not validate API token]
    pattern: \b40[13]\b|validate API token
about: none
subject: Ops Manager
cause: >-
  The Tanzu Network or support portal token has expired or its account is not entitled to the product, or the account
  has not accepted that release's licence agreement.
steps:
  - text: >-
      Accept the agreement in the portal as that account, and renew the token. On an air-gapped site, download elsewhere
      and bring the files on site.
    runOn: same-place
    risk: changes
    byHand: the account's owner must do it in the portal.
  - use: opsman-download
source: >-
  pivotal-cf/om download_clients/pivnet_client.go. Unverified: "must accept the EULA", "The EULA has not been accepted",
  "failed to fetch API token", "Could not validate API token"
examples:
  matches:
    - text: 'could not fetch the release for p-queue 2.1.0: failed to fetch API token - received status 401'
  ignores: [EULA accepted]
