about: A server knows the account and does not allow the request.
strength: exact
priority: 72
any:
  - 403 Forbidden
  - 'is forbidden: User'
  - AccessDenied
  - not authorized to perform
  - UnauthorizedOperation
  - AuthorizationFailed
  - NoPermission
  - Permission to perform this operation was denied
  - code = PermissionDenied
  - insufficient privilege
  - insufficient permission
  - command denied to user
  - does not have permission
  - Access is denied
  - access denied
  - access to the resource is denied
  - not authorized on
patterns:
  - '(?i)\b(?:status(?: ?code)?|http(?: error| response)?|response code)[ :=''\"]{1,4}403\b'
  - permission denied (?:for|to) (?:table|schema|database|relation|sequence|create)
  - '(?i): forbidden(?:$|[ :])'
unless: ['AccessDeniedException: /', exceeded quota, is invalid]
target: address
meaning: >-
  The request reached {{target|or:the server}}, which does not allow it for this account or from this address.
steps:
  - text: Grant the account the permission that the message names, and no more.
    runOn: other-system
    risk: changes
    byHand: only the owner of that system can grant it.
examples:
  - 'ERROR: permission denied for schema public'
  - 'failed to list the bucket: AccessDenied: Access Denied'
