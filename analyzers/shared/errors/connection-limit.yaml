about: A server or a pool has no connection left.
strength: exact
priority: 81
any:
  - too many connections
  - too many clients already
  - remaining connection slots are reserved
  - max number of clients reached
  - max_user_connections
  - Connection is not available, request timed out
  - connection pool exhausted
  - pool timeout
  - QueuePool limit of size
  - worker_connections are not enough
  - Timeout waiting for connection from pool
  - could not obtain a connection from the pool
  - maximum number of sessions
  - no more connections allowed
target: address
title: 'no connection{{#target}} to {{target}}{{/target}} is free: {{innermost}}'
meaning: >-
  Every connection that the server or the pool allows is in use. Its clients open more than the limit, or do not release
  them.
steps:
  - text: Find which clients hold the connections. Make their pools smaller, or raise the limit.
    runOn: other-system
    risk: changes
    byHand: each server counts and limits connections in its own way.
examples: ['pq: sorry, too many clients already', 'Error 1040: Too many connections']
