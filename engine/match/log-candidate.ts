import type { Message } from '../model/index.ts';
import type { LogRecord } from '../read/logs/record.ts';
import { recordAt } from '../read/logs/records.ts';
import type { TextFile } from '../read/reader.ts';
import { clipped } from '../read/text/clip.ts';
import type { StoredLog } from '../store/log-table.ts';
import { logMessage } from './log-message.ts';
import type { Candidate } from './matcher.ts';
import { Subject } from './text-test.ts';

/** A power of two. */
const REMEMBERED_LINES = 32;
/** A longer record is decoded again rather than kept. */
const MAX_REMEMBERED_TEXT = 64 * 1024;

/** How much of each record near a message is looked at. */
const MAX_NEAR_TEXT = 2 ** 20;

export class LogCandidate implements Candidate {
  readonly kind = 'log';
  readonly record: LogRecord;
  readonly #candidates: LogCandidates;
  #subject: Subject | undefined;
  #message: Message | undefined;

  constructor(record: LogRecord, candidates: LogCandidates) {
    this.record = record;
    this.#candidates = candidates;
  }

  get subject(): Subject {
    return (this.#subject ??= new Subject(this.record.text));
  }

  get message(): Message {
    return (this.#message ??= logMessage(this.#candidates.log, this.record));
  }

  around(before: number, after: number): Subject[] {
    const { log } = this.#candidates;
    const last = Math.min(this.record.endLine + after, log.endLine);
    const subjects: Subject[] = [];
    for (let line = Math.max(this.record.line - before, log.line); line <= last;) {
      const { record, subject } = this.#candidates.at(line);
      const isLong = record.text.length > MAX_NEAR_TEXT && record.line !== this.record.line;
      subjects.push(isLong ? new Subject(clipped(record.text, MAX_NEAR_TEXT)) : subject);
      line = Math.max(line, record.endLine) + 1;
    }
    return subjects;
  }
}

/** The records of a log. The last few are kept, since a rule may look at the lines around each of many. */
export class LogCandidates {
  readonly log: StoredLog;
  readonly #file: TextFile;
  readonly #recent = Array<LogCandidate | undefined>(REMEMBERED_LINES).fill(undefined);

  constructor(file: TextFile, log: StoredLog) {
    this.#file = file;
    this.log = log;
  }

  at(line: number): LogCandidate {
    const known = this.#recent[line & (REMEMBERED_LINES - 1)];
    if (known && known.record.line <= line && line <= known.record.endLine) return known;
    return this.of(recordAt(this.#file, line, this.log), line);
  }

  /** For a record that has been read already. */
  of(record: LogRecord, line: number): LogCandidate {
    const candidate = new LogCandidate(record, this);
    if (record.text.length <= MAX_REMEMBERED_TEXT) this.#recent[line & (REMEMBERED_LINES - 1)] = candidate;
    return candidate;
  }
}
