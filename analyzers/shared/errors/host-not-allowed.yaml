about: A database does not allow a client.
strength: exact
priority: 79
any: [no pg_hba.conf entry for host, is not allowed to connect to this, running in protected mode]
meaning: >-
  The database was reached, and its own list of clients has no entry that matches this address, user and use of TLS.
steps:
  - text: >-
      Allow the address range of the client in the database, or turn TLS on in the client if the entry asks for it.
    runOn: other-system
    risk: changes
    byHand: each database keeps this list in its own way.
examples: ['FATAL: no pg_hba.conf entry for host "10.244.1.7", user "shop", database "shop", no encryption']
