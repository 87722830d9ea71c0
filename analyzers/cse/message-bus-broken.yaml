format: 1
id: cse/message-bus-broken
title: Cloud Director cannot reach the CSE server over the message bus (AMQP or MQTT)
severity: error
confidence: confirmed
match:
  - any:
      - Cannot send message to service with id
      - Could not connect to AMQP exchange
      - Cannot create AMQP exchange
      - Could not find MQTT Extension
      - Could not find MQTT API Filter
  - all: [AMQP exchange, does not exist]
  - any: [pika.exceptions., AMQPConnectionError, ProbableAuthenticationError, AmqpConnectionError]
    near:
      before: 25
      after: 5
      any:
        - vcd cse
        - cse install
        - cse run
        - cse check
        - cse upgrade
        - cse template
        - container_service_extension
        - Validating config file
        - Required Python version
about: none
explains: [$request-symptoms]
subject: Container Service Extension
cause: >-
  Cloud Director passes each CSE request to the server through RabbitMQ (AMQP) or its own MQTT bus, and that path is
  broken. Common reasons: the broker is down or refuses the login, or the host, virtual host or exchange in CSE's
  configuration differs from what Cloud Director uses.
steps:
  - text: For AMQP, test the connection under Administration, Extensibility.
    runOn: cloud-director-provider
    risk: read-only
  - text: Check the registration. Add --skip-config-decryption if the file is not encrypted.
    command: cse check {{configFile}} --check-install
    risk: read-only
  - text: >-
      Fix the broker or the settings, giving CSE its own exchange, and restart CSE. Cluster operations in progress are
      interrupted.
    risk: disruptive
    byHand: the fix depends on what the steps above show.
  - use: cse-check-server
source: >-
  vmware/container-service-extension container_service_extension/installer/configure_cse.py;
  https://github.com/vmware-archive/container-service-extension/issues/147. Unverified: "AMQPConnectionError",
  "ProbableAuthenticationError"
examples:
  matches:
    - text: >-
        Error: Cannot send message to service with id: 5f0c1d22-0000-4000-8000-0a0b0c0d0e0f. Check your service
        configuration.
  ignores:
    - AMQP exchange 'cse-ext' is ready
