import type { Migrations } from '../store/migrate.ts';

export const LIBRARY_MIGRATIONS: Migrations = [
  `
  CREATE TABLE cases (
    id TEXT PRIMARY KEY,
    customer TEXT NOT NULL DEFAULT '',
    notes TEXT NOT NULL DEFAULT '',
    resolution TEXT NOT NULL DEFAULT '',
    created_at TEXT NOT NULL
  ) STRICT;

  CREATE TABLE bundles (
    id TEXT PRIMARY KEY,
    -- Under bundles/. A new analysis is a new file, so that this row's commit switches both at once.
    file TEXT NOT NULL UNIQUE,
    stored_bytes INTEGER NOT NULL,
    imported_at TEXT NOT NULL,
    case_id TEXT REFERENCES cases ON UPDATE CASCADE ON DELETE SET NULL,
    rules_version TEXT NOT NULL,
    -- JSON, copied out of the analysis so that a listing need not read it.
    summary TEXT NOT NULL,
    headline TEXT,
    damage TEXT
  ) STRICT;
  CREATE INDEX bundles_by_case ON bundles (case_id);

  CREATE TABLE analyses (
    bundle_id TEXT PRIMARY KEY REFERENCES bundles ON DELETE CASCADE,
    json TEXT NOT NULL
  ) STRICT;

  CREATE TABLE findings (
    bundle_id TEXT NOT NULL REFERENCES bundles ON DELETE CASCADE,
    id TEXT NOT NULL,
    rank INTEGER NOT NULL,
    rule TEXT NOT NULL,
    title TEXT NOT NULL,
    severity TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (bundle_id, id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX findings_by_rule ON findings (rule, state);

  CREATE TABLE patterns (
    bundle_id TEXT NOT NULL REFERENCES bundles ON DELETE CASCADE,
    id TEXT NOT NULL,
    PRIMARY KEY (bundle_id, id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX patterns_by_id ON patterns (id);

  -- "about" is the id of a finding or pattern. It has no foreign key: a note outlives any one analysis.
  CREATE TABLE notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    bundle_id TEXT NOT NULL REFERENCES bundles ON DELETE CASCADE,
    about TEXT,
    text TEXT NOT NULL,
    created_at TEXT NOT NULL
  ) STRICT;
  CREATE INDEX notes_by_bundle ON notes (bundle_id);

  CREATE TABLE pins (
    bundle_id TEXT NOT NULL REFERENCES bundles ON DELETE CASCADE,
    file TEXT NOT NULL,
    line INTEGER NOT NULL,
    text TEXT NOT NULL,
    comment TEXT NOT NULL,
    created_at TEXT NOT NULL,
    PRIMARY KEY (bundle_id, file, line)
  ) STRICT;

  CREATE TABLE verdicts (
    bundle_id TEXT NOT NULL REFERENCES bundles ON DELETE CASCADE,
    about TEXT NOT NULL,
    verdict TEXT NOT NULL CHECK (verdict IN ('confirmed', 'dismissed')),
    reason TEXT NOT NULL,
    created_at TEXT NOT NULL,
    PRIMARY KEY (bundle_id, about)
  ) STRICT;

  -- All that a search of the library looks at. A row belongs to a bundle or to a case.
  CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    bundle_id TEXT REFERENCES bundles ON DELETE CASCADE,
    case_id TEXT REFERENCES cases ON UPDATE CASCADE ON DELETE CASCADE,
    kind TEXT NOT NULL,
    ref TEXT NOT NULL,
    text TEXT NOT NULL
  ) STRICT;
  CREATE INDEX entries_by_bundle ON entries (bundle_id, kind, ref);
  CREATE INDEX entries_by_case ON entries (case_id) WHERE case_id IS NOT NULL;
  CREATE VIRTUAL TABLE entries_index USING fts5 (kind, text, content = 'entries', content_rowid = 'id');
  CREATE TRIGGER entry_added AFTER INSERT ON entries BEGIN
    INSERT INTO entries_index (rowid, kind, text) VALUES (new.id, new.kind, new.text);
  END;
  CREATE TRIGGER entry_removed AFTER DELETE ON entries BEGIN
    INSERT INTO entries_index (entries_index, rowid, kind, text) VALUES ('delete', old.id, old.kind, old.text);
  END;

  -- One row for each bundle that uses a pseudonym, so the original goes with the last such bundle.
  CREATE TABLE pseudonyms (
    kind TEXT NOT NULL,
    original TEXT NOT NULL,
    bundle_id TEXT NOT NULL REFERENCES bundles ON DELETE CASCADE,
    number INTEGER NOT NULL,
    PRIMARY KEY (kind, original, bundle_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX pseudonyms_by_bundle ON pseudonyms (bundle_id);
  -- A number is never given out twice, even after a deletion.
  CREATE TABLE pseudonym_counters (kind TEXT PRIMARY KEY, last INTEGER NOT NULL) STRICT;
  CREATE TABLE redaction_terms (term TEXT PRIMARY KEY) STRICT;

  CREATE TABLE settings (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;

  -- Files under bundles/ that are to go. "scrub" asks that library.db be rewritten too.
  CREATE TABLE trash (file TEXT PRIMARY KEY, scrub INTEGER NOT NULL) STRICT;
  `,
  `
  -- A finding or pattern that has a note or verdict, and whose id the latest analysis lacks.
  CREATE TABLE earlier_findings (
    bundle_id TEXT NOT NULL REFERENCES bundles ON DELETE CASCADE,
    id TEXT NOT NULL,
    -- JSON: what it was, and the ids of what stands for it now.
    trace TEXT NOT NULL,
    successors TEXT NOT NULL,
    PRIMARY KEY (bundle_id, id)
  ) STRICT;

  -- JSON: the names and checksums of what the bundle was made from, which outlast damage to its file.
  ALTER TABLE bundles ADD COLUMN parts TEXT;
  -- The sizes of its inputs and how they were read, by which a second import of them is foreseen. And the CRC-32 of
  -- its file, which tells whether that import has anything to repair.
  ALTER TABLE bundles ADD COLUMN intake_sizes TEXT;
  ALTER TABLE bundles ADD COLUMN intake_conditions TEXT;
  ALTER TABLE bundles ADD COLUMN file_checksum INTEGER;
  -- JSON: a digest of each text that the note had before, by which an import tells the later version.
  ALTER TABLE notes ADD COLUMN edits TEXT NOT NULL DEFAULT '[]';

  -- What the engineer removed, so that an import does not bring it back. It holds times and digests, and no text.
  CREATE TABLE removals (
    bundle_id TEXT NOT NULL REFERENCES bundles ON DELETE CASCADE,
    mark TEXT NOT NULL,
    PRIMARY KEY (bundle_id, mark)
  ) STRICT, WITHOUT ROWID;

  -- The unexplained patterns that an analysis has no room for. They are added when the library is next searched.
  CREATE TABLE unlisted_patterns (
    bundle_id TEXT NOT NULL REFERENCES bundles ON DELETE CASCADE,
    id TEXT NOT NULL,
    PRIMARY KEY (bundle_id, id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX unlisted_patterns_by_id ON unlisted_patterns (id);
  ALTER TABLE bundles ADD COLUMN lacks_patterns INTEGER NOT NULL DEFAULT 1;

  -- With its rule, this tells a finding again where two analyses give it different ids.
  ALTER TABLE findings ADD COLUMN subject TEXT;
  UPDATE findings SET subject = it.subject
  FROM (
    SELECT a.bundle_id, f.value ->> 'id' AS id, f.value ->> 'subject' AS subject
    FROM analyses AS a, json_each(iif(json_valid(a.json), a.json, '{}'), '$.findings') AS f
  ) AS it
  WHERE findings.bundle_id = it.bundle_id AND findings.id = it.id;

  -- The findings that the engineer wrote. All but the time is JSON, and "edits" is as for a note.
  CREATE TABLE own_findings (
    bundle_id TEXT NOT NULL REFERENCES bundles ON DELETE CASCADE,
    id TEXT NOT NULL,
    words TEXT NOT NULL,
    lines TEXT NOT NULL,
    edits TEXT NOT NULL,
    created_at TEXT NOT NULL,
    PRIMARY KEY (bundle_id, id)
  ) STRICT;
  -- The engineer's headline and detached symptoms. Like a note, a decision outlives any one analysis.
  CREATE TABLE decisions (
    bundle_id TEXT NOT NULL REFERENCES bundles ON DELETE CASCADE,
    kind TEXT NOT NULL CHECK (kind IN ('headline', 'detached')),
    about TEXT NOT NULL,
    created_at TEXT NOT NULL,
    PRIMARY KEY (bundle_id, kind, about)
  ) STRICT;
  CREATE UNIQUE INDEX one_headline ON decisions (bundle_id) WHERE kind = 'headline';
  -- The rows of "findings" have the decisions laid over them. This marks the engineer's headline.
  ALTER TABLE findings ADD COLUMN chosen INTEGER NOT NULL DEFAULT 0;

  -- The team's articles. Each also has a row in "entries", which belongs to no bundle and no case.
  CREATE TABLE articles (
    key TEXT PRIMARY KEY,
    -- These four and the next two tell an article that is added again.
    origin TEXT NOT NULL,
    source TEXT NOT NULL,
    file_name TEXT NOT NULL,
    digest TEXT NOT NULL,
    id TEXT,
    title TEXT NOT NULL,
    products TEXT NOT NULL,
    problem TEXT,
    added_at TEXT NOT NULL,
    -- JSON, like "products". They come last, so that a listing need not read past them.
    quotes TEXT NOT NULL,
    document TEXT NOT NULL
  ) STRICT;
  CREATE INDEX articles_by_origin ON articles (origin);
  CREATE INDEX articles_by_name ON articles (file_name, title);
  CREATE INDEX articles_by_digest ON articles (digest);
  CREATE INDEX articles_by_id ON articles (id);

  -- What an analysis loads to find their quotes. All but the version is null while articles are being changed.
  CREATE TABLE article_index (
    only INTEGER PRIMARY KEY CHECK (only = 1),
    version TEXT NOT NULL,
    format INTEGER,
    discounts TEXT,
    sieve BLOB,
    ends BLOB,
    quotes BLOB
  ) STRICT;
  ALTER TABLE bundles ADD COLUMN articles_version TEXT NOT NULL DEFAULT '';
  `,
];
