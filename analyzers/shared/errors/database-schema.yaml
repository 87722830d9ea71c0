about: A database lacks a table, a column or itself.
strength: exact
priority: 66
any:
  - no such table
  - no such column
  - Unknown database
  - Unknown column
  - Dirty database version
  - PendingMigrationError
  - Migration checksum mismatch
patterns: ['(?:relation|column|database|role|schema) "[^"]+" does not exist', "Table '[^']+' doesn't exist"]
meaning: >-
  The database was reached, and does not contain what the program expects. It was not set up, a migration did not
  finish, or this is another database.
steps:
  - text: >-
      Back up the database. Check that it is the right one, and then create what is missing or finish the migration.
    runOn: other-system
    risk: changes
    byHand: each program has its own migrations.
examples: ['pq: relation "orders" does not exist']
