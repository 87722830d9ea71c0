about: A client cannot connect, and does not say why.
strength: exact
priority: 48
any:
  - Communications link failure
  - Broker may not be available
  - MongoServerSelectionError
  - ServerSelectionTimeoutError
  - server selection timeout
  - failed to connect to all addresses
  - NoHostAvailableException
  - run out of available brokers
  - the database system is starting up
patterns: [Can't connect to (?:local )?(?:MySQL )?server]
target: address
meaning: The client got no working connection to {{target|or:the server}}.
steps:
  - { use: service-pods, if: service }
  - text: Check that the server is up, and that the client has its right address.
    runOn: other-system
    risk: changes
    byHand: the message does not say which of the two is wrong.
  - if: port
    text: Check that the port accepts a connection.
    command: nc -zv -w 5 {{host}} {{port}}
    runOn: reporting-machine
    risk: read-only
examples: ['com.mysql.cj.jdbc.exceptions.CommunicationsException: Communications link failure']
