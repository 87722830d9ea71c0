import type { LogSource, Origin } from '../model/index.ts';
import type { Clock } from '../read/logs/record.ts';
import { asBuffer, type Packed, packToReusedBuffer, unpackToReusedBuffer } from './codec.ts';
import type { Database, Statement } from './sqlite.ts';

export interface StoredLog extends LogSource {
  clock: Clock;
  /** Stretches whose origin is known better than the whole log's, such as one BOSH task among several. */
  parts: Pick<LogSource, 'line' | 'endLine' | 'origin'>[];
}

/** A log record that is a warning or an error. */
interface ProblemLine {
  line: number;
  time: number | null;
  /** The id of its pattern. */
  pattern: number;
  level: 'error' | 'warning';
  /** Some rule matched it. */
  matched: boolean;
}

/** The warnings and errors of one stretch of a log, as one row: a row for each would cost more than finding them. */
export interface PackedProblems extends Packed {
  log: number;
  line: number;
  errors: number;
  warnings: number;
}

const FIELDS = 4;
const IS_ERROR = 1;
const IS_MATCHED = 2;
const IS_FATAL = 4;
const HAS_FALLBACK = 8;

/** Which rules match a record. A fallback does not know the cause, so what it matches stays unexplained unless its finding cites it. */
export type MatchedBy = 'rule' | 'fallback' | 'none';

/** Gathers the warnings and errors of one stretch after another. */
export class ProblemList {
  #numbers = new Float64Array(1024 * FIELDS);
  #count = 0;
  #errors = 0;

  add(
    line: number,
    time: number | null,
    pattern: number,
    level: ProblemLine['level'] | 'fatal',
    matchedBy: MatchedBy,
  ): void {
    const at = this.#count++ * FIELDS;
    if (at === this.#numbers.length) {
      const numbers = new Float64Array(2 * at);
      numbers.set(this.#numbers);
      this.#numbers = numbers;
    }
    this.#errors += Number(level !== 'warning');
    this.#numbers[at] = line;
    this.#numbers[at + 1] = time ?? NaN;
    this.#numbers[at + 2] = pattern;
    this.#numbers[at + 3] =
      (level === 'warning' ? 0 : level === 'error' ? IS_ERROR : IS_ERROR | IS_FATAL) |
      (matchedBy === 'none' ? 0 : matchedBy === 'rule' ? IS_MATCHED : HAS_FALLBACK);
  }

  /** Empties the list. Undefined if it was empty. */
  take(log: number, line: number): PackedProblems | undefined {
    const [count, errors] = [this.#count, this.#errors];
    this.#count = this.#errors = 0;
    if (count === 0) return undefined;
    const packed = packToReusedBuffer(asBuffer(this.#numbers.subarray(0, count * FIELDS)));
    // From Buffer's pool: most logs have a few, and memory of their own costs more than finding them did.
    return { log, line, errors, warnings: count - errors, ...packed, data: Buffer.from(packed.data) };
  }
}

/** The warnings and errors of one stretch, read where they lie: an object for each would cost more than most uses of them. */
export class ProblemCursor implements ProblemLine {
  readonly #numbers: Float64Array;
  #at = -FIELDS;

  constructor(packed: Packed) {
    const { buffer, byteOffset, length } = Buffer.from(unpackToReusedBuffer(packed));
    this.#numbers = new Float64Array(buffer, byteOffset, length / Float64Array.BYTES_PER_ELEMENT);
  }

  /** Moves to the first, and then to each next one. False after the last. */
  next(): boolean {
    return (this.#at += FIELDS) < this.#numbers.length;
  }

  get line(): number {
    return this.#numbers[this.#at] as number;
  }

  get time(): number | null {
    const time = this.#numbers[this.#at + 1] as number;
    return Number.isNaN(time) ? null : time;
  }

  get pattern(): number {
    return this.#numbers[this.#at + 2] as number;
  }

  get level(): ProblemLine['level'] {
    return (this.#numbers[this.#at + 3] as number) & IS_ERROR ? 'error' : 'warning';
  }

  get matched(): boolean {
    return ((this.#numbers[this.#at + 3] as number) & IS_MATCHED) !== 0;
  }

  get isFatal(): boolean {
    return ((this.#numbers[this.#at + 3] as number) & IS_FATAL) !== 0;
  }

  get hasFallback(): boolean {
    return ((this.#numbers[this.#at + 3] as number) & HAS_FALLBACK) !== 0;
  }
}

type LogRow = Omit<StoredLog, 'origin' | 'clock' | 'parts'> & { origin: string; clock: string; parts: string };

/** The logs of a bundle, with the warnings and errors found in them. */
export class LogTable {
  readonly #db: Database;
  #all: StoredLog[] | undefined;
  #addProblems: Statement<unknown[]> | undefined;
  #problemRows: Statement<[number], Packed> | undefined;
  #addPattern: Statement<[number, string]> | undefined;

  constructor(db: Database) {
    this.#db = db;
  }

  /** In the order in which they were scanned. A second copy of a log is not listed. */
  all(): readonly StoredLog[] {
    return (this.#all ??= this.#db
      .prepare<[], LogRow>(
        `SELECT l.id, f.path AS file, line, end_line AS endLine, origin, clock, parts, first_time AS firstTime, last_time AS lastTime
         FROM logs l JOIN files f ON f.id = l.file ORDER BY l.id`,
      )
      .all()
      .map((row) => ({
        ...row,
        origin: JSON.parse(row.origin) as Origin,
        clock: JSON.parse(row.clock) as Clock,
        parts: JSON.parse(row.parts) as StoredLog['parts'],
      })));
  }

  add(logs: readonly StoredLog[]): void {
    const insert = this.#db.prepare(`INSERT INTO logs VALUES (:id, (SELECT id FROM files WHERE path = :file), :line,
      :endLine, :origin, :clock, :parts, :firstTime, :lastTime)`);
    for (const log of logs)
      insert.run({
        ...log,
        origin: JSON.stringify(log.origin),
        clock: JSON.stringify(log.clock),
        parts: JSON.stringify(log.parts),
      });
    this.#all = undefined;
  }

  addProblems(rows: readonly PackedProblems[], patterns: ReadonlyMap<number, string>): void {
    const addRow = (this.#addProblems ??= this.#db.prepare('INSERT INTO troubles VALUES (?, ?, ?, ?, ?, ?, ?)'));
    const addPattern = (this.#addPattern ??= this.#db.prepare('INSERT OR IGNORE INTO patterns VALUES (?, ?)'));
    for (const { log, line, errors, warnings, codec, checksum, data } of rows)
      addRow.run(log, line, errors, warnings, codec, checksum, data);
    for (const [id, text] of patterns) addPattern.run(id, text);
  }

  /** A log's warnings and errors as they are stored, in line order. */
  stretches(log: number): Packed[] {
    this.#problemRows ??= this.#db.prepare('SELECT codec, checksum, data FROM troubles WHERE log = ? ORDER BY line');
    return this.#problemRows.all(log);
  }

  /** In line order. */
  *problems(log: number): Generator<ProblemLine> {
    for (const row of this.stretches(log)) {
      for (const cursor = new ProblemCursor(row); cursor.next();) {
        const { line, time, pattern, level, matched } = cursor;
        yield { line, time, pattern, level, matched };
      }
    }
  }

  /** The patterns of those warnings and errors of a log that start at one of these lines. */
  patternsAt(log: number, lines: readonly number[]): number[] {
    if (lines.length === 0) return [];
    const rows = this.#db.prepare<{ log: number; lines: string }, Packed>(
      `SELECT codec, checksum, data FROM troubles WHERE log = :log AND line IN (
         SELECT (SELECT max(line) FROM troubles WHERE log = :log AND line <= value) FROM json_each(:lines))`,
    );
    const wanted = new Set(lines);
    const patterns: number[] = [];
    for (const row of rows.iterate({ log, lines: JSON.stringify(lines) })) {
      for (const cursor = new ProblemCursor(row); cursor.next();)
        if (wanted.has(cursor.line)) patterns.push(cursor.pattern);
    }
    return patterns;
  }

  hasPattern(id: number): boolean {
    return this.#db.prepare('SELECT 1 FROM patterns WHERE id = ?').get(id) !== undefined;
  }

  /** For each log that has any. */
  problemCounts(): { log: number; errors: number; warnings: number }[] {
    return this.#db
      .prepare<[], { log: number; errors: number; warnings: number }>(
        'SELECT log, sum(errors) AS errors, sum(warnings) AS warnings FROM troubles GROUP BY log',
      )
      .all();
  }
}
