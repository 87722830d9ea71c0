format: 1
id: tkgi/nsx-request-failed
title: NSX refused a request from TKGI
severity: error
confidence: likely
match:
  - all: [RelatedAPIError, 'ErrorCode:']
    pattern: \[(?:40[0139]|412|429|5\d\d)\].*?ErrorCode:(?<code>[1-9]\d*)
    capture: ErrorMessage:(?<reason>[^\n]{1,}?)\.? ModuleName
wraps: reason
key: [code]
about: none
fallback: true
explains: [bosh/lifecycle-script-failed]
subject: NSX
cause: A call that TKGI made to NSX Manager for a cluster's network failed with error code {{code}}.
usually: >-
  Usual reasons are an id of a router, block or pool that no longer exists, an NSX limit, or a principal identity
  whose certificate has expired.
steps:
  - text: Fetch the control plane's logs, where pks-nsx-t-prepare-master-vm records each call.
    command: bosh -e {{environment}} -d {{deployment}} logs master
    runOn: bosh-cli
    risk: read-only
  - text: >-
      Check the object that the message names against the tile's Networking settings and the cluster's network profile,
      and correct the one that is wrong.
    runOn: nsx-manager
    risk: changes
    byHand: Bundlescope does not know this error of NSX.
    forUnknownError: true
  - use: tkgi-run-again
source: pivotal-cf/docs-pks troubleshoot-issues.html.md.erb (the form of the error)
examples:
  matches:
    - text: 'Error: create router: [400] &{RelatedAPIError:{Details: ErrorCode:10087 ErrorData:<nil> ErrorMessage:Edge cluster is not valid. ModuleName:routing}}'
      expect: { code: '10087' }
  ignores:
    - 'looking for an existing router: [404] readRouterNotFound &{RelatedAPIError:{Details: ErrorCode:600}}'
