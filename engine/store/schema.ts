import type { Migrations } from './migrate.ts';

/**
 * `meta`, `files` and `blocks` are the bundle. Every other table is derived, and each analysis writes it afresh.
 * A resource with no row in `bodies` is an item of a list, and is read from its file.
 */
// The table `troubles` holds the warning and error lines of each log. It keeps the name that it was released with.
export const BUNDLE_MIGRATIONS: Migrations = [
  `
  CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  CREATE TABLE files (
    id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, size INTEGER NOT NULL, lines INTEGER NOT NULL,
    encoding TEXT NOT NULL, fingerprint TEXT NOT NULL, same_as INTEGER
  ) STRICT;
  CREATE TABLE blocks (
    id INTEGER PRIMARY KEY, file INTEGER NOT NULL, first_line INTEGER NOT NULL, line_count INTEGER NOT NULL,
    size INTEGER NOT NULL, codec TEXT NOT NULL, checksum INTEGER NOT NULL, data BLOB NOT NULL
  ) STRICT;
  CREATE INDEX blocks_by_file ON blocks (file, id, first_line, line_count, size);

  CREATE TABLE resources (
    id INTEGER PRIMARY KEY, current_id INTEGER NOT NULL, file INTEGER NOT NULL, line INTEGER NOT NULL,
    end_line INTEGER NOT NULL, cluster TEXT NOT NULL, api_group TEXT NOT NULL, kind TEXT NOT NULL,
    namespace TEXT NOT NULL, name TEXT NOT NULL, holders TEXT NOT NULL, partial INTEGER NOT NULL,
    health TEXT NOT NULL, involved_name TEXT, messages TEXT
  ) STRICT;
  CREATE INDEX resources_by_name ON resources (kind, name);
  CREATE INDEX resources_by_health ON resources (kind, health);
  CREATE INDEX resources_by_namespace ON resources (kind, namespace);
  CREATE INDEX noteworthy_resources ON resources (kind) WHERE health <> 'healthy' OR messages IS NOT NULL;
  CREATE INDEX events_by_object ON resources (involved_name) WHERE involved_name IS NOT NULL;
  CREATE TABLE bodies (id INTEGER PRIMARY KEY, codec TEXT NOT NULL, checksum INTEGER NOT NULL, data BLOB NOT NULL) STRICT;
  CREATE TABLE secrets (value TEXT PRIMARY KEY) STRICT;

  CREATE TABLE logs (
    id INTEGER PRIMARY KEY, file INTEGER NOT NULL, line INTEGER NOT NULL, end_line INTEGER NOT NULL,
    origin TEXT NOT NULL, clock TEXT NOT NULL, parts TEXT NOT NULL, first_time REAL, last_time REAL
  ) STRICT;
  CREATE TABLE troubles (
    log INTEGER NOT NULL, line INTEGER NOT NULL, errors INTEGER NOT NULL, warnings INTEGER NOT NULL,
    codec TEXT NOT NULL, checksum INTEGER NOT NULL, data BLOB NOT NULL
  ) STRICT;
  CREATE UNIQUE INDEX troubles_by_log ON troubles (log, line);
  CREATE TABLE patterns (id INTEGER PRIMARY KEY, text TEXT NOT NULL) STRICT;
  `,
  `
  CREATE TABLE listings (
    file INTEGER NOT NULL, line INTEGER NOT NULL, cluster TEXT NOT NULL, kind TEXT NOT NULL, namespace TEXT NOT NULL
  ) STRICT;
  ALTER TABLE resources ADD COLUMN uid TEXT NOT NULL DEFAULT '';
  ALTER TABLE resources ADD COLUMN time REAL;
  ALTER TABLE resources ADD COLUMN links TEXT;
  ALTER TABLE resources ADD COLUMN moments TEXT;
  CREATE TABLE block_grams (block INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, data BLOB NOT NULL) STRICT;
  CREATE TABLE block_stamps (block INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, data BLOB NOT NULL) STRICT;
  `,
];

export const CLEAR_DERIVED = [
  'resources',
  'bodies',
  'listings',
  'secrets',
  'logs',
  'troubles',
  'patterns',
  'block_grams',
  'block_stamps',
]
  .map((table) => `DELETE FROM ${table};`)
  .join('');
