about: A server does not accept a login.
strength: exact
priority: 78
any:
  - password authentication failed
  - Access denied for user
  - incorrect user name or password
  - Authentication failed
  - invalid username or password
  - invalid credentials
  - Bad credentials
  - 401 Unauthorized
  - authentication required
  - WRONGPASS
  - invalid_client
  - invalid_grant
  - InvalidLogin
  - NotAuthenticated
  - Login failed for user
  - InvalidAccessKeyId
  - SignatureDoesNotMatch
  - InvalidClientTokenId
  - ExpiredToken
  - token has expired
  - token is expired
  - code = Unauthenticated
  - unable to authenticate
  - Permission denied (publickey
  - ACCESS_REFUSED - Login
  - username or password is incorrect
  - no password supplied
  - session is not authenticated
patterns:
  - '(?i)\b(?:status(?: ?code)?|http(?: error| response)?|response code)[ :=''\"]{1,4}401\b'
  - '(?i)(?:^|: )unauthori[sz]ed\b'
  - ORA-01017
unless: [dial tcp, 'handshake failed: tls', 'handshake failed: EOF']
capture: ['for user [''\"](?<user>[\w.@-]+)']
target: address
title: >-
  the login{{#user}} of {{user}}{{/user}}{{#target}} to {{target}}{{/target}} is not accepted{{^user}}
  ({{innermost}}){{/user}}
meaning: >-
  The server was reached, and does not accept the password, key or token that the program has. Too many tries can also
  lock the account.
steps:
  - text: >-
      Check the account{{#user}} {{user}}{{/user}} on the server. Put its current password or token where the program
      reads it, and restart the program.
    runOn: other-system
    risk: changes
    byHand: only the owner of the account has its password.
examples:
  - text: 'failed to connect to the database: pq: password authentication failed for user "ledger"'
    title: login of ledger
  - text: "java.sql.SQLException: Access denied for user 'shop'@'10.244.1.7' (using password: YES)"
    title: login of shop
  - 'cannot fetch the token: 401 Unauthorized'
