import { StampCursor, stampsOfBlock } from '../../kernels/block-index.ts';
import { resolveTime } from '../../read/logs/clock.ts';
import type { Stamp } from '../../read/logs/record.ts';
import { extentAt, MAX_RECORD_LINES } from '../../read/logs/records.ts';
import { MAX_BETWEEN } from '../../read/logs/whole-line.ts';
import type { StoredLog } from '../../store/log-table.ts';
import type { BundleStore } from '../../store/store.ts';
import type { BlockEntry, StoredText } from '../../store/stored-text.ts';
import type { Work } from '../../workers/slices.ts';

/** A warning or an error with no time, such as a panic, stays with a timed line at most this far above it. */
const REACH = 20;

/** The time that each record of a log states, in columns with a place for each line. */
class RecordTimes {
  /** NaN for a line that starts no record, or has no time. */
  readonly times: Float64Array;
  readonly resolutions: Uint16Array;
  /** The places of warnings and errors with no time, and of the timed records that they stay with. */
  readonly untimed: { at: number; above: number }[] = [];
  /** No time is before the one above it. */
  ascends = true;
  lacksYear = false;
  lacksZone = false;
  readonly #file: StoredText;
  readonly #log: StoredLog;
  readonly #levels: Uint8Array;
  /** The first line that is in no record so far. */
  #next: number;
  /** The place of the last timed record, and its last line. */
  #above = -1;
  #end = 0;
  /** Up to here, a line may be the last piece of a split one. */
  #doubted = 0;
  /** The first line of the last record, if that was taken by its stamp and may have more lines. Otherwise zero. */
  #open = 0;

  constructor(file: StoredText, log: StoredLog, levels: Uint8Array) {
    this.times = new Float64Array(levels.length).fill(NaN);
    this.resolutions = new Uint16Array(levels.length);
    this.#file = file;
    this.#log = log;
    this.#levels = levels;
    this.#next = log.line;
  }

  get isTimed(): boolean {
    return this.#above !== -1;
  }

  /** The block itself is read only for lines that its stamps leave open. */
  addBlock({ firstLine, lineCount }: BlockEntry, stamps: Uint8Array): void {
    const cursor = new StampCursor(stamps);
    const last = Math.min(firstLine + lineCount - 1, this.#log.endLine);
    for (let line = firstLine; line <= last; line++) {
      const isRead = cursor.next();
      if (!isRead && cursor.mayBePiece) this.#doubted = line + MAX_BETWEEN + 1;
      if (line < this.#next) continue;
      if (isRead && line > this.#doubted) {
        this.#add(line, line, cursor);
        this.#open = line;
      } else if (!isRead && cursor.isIndented && this.#open !== 0 && line - this.#open < MAX_RECORD_LINES) {
        if (this.#end === line - 1) this.#end = line;
        this.#next = line + 1;
      } else this.#read(line);
    }
  }

  #read(line: number): void {
    if (this.#open !== 0) this.#readRecord(this.#open);
    this.#open = 0;
    if (line >= this.#next) this.#readRecord(line);
  }

  #readRecord(line: number): void {
    const { endLine, stamp } = extentAt(this.#file, line, this.#log);
    this.#add(line, Math.max(line, endLine), stamp);
  }

  #add(line: number, endLine: number, stamp: Stamp | null): void {
    const at = line - this.#log.line;
    const time = stamp?.hasYear && stamp.hasZone ? stamp.time : resolveTime(stamp, this.#log.clock, line);
    this.#next = endLine + 1;
    if (stamp !== null && time !== null) {
      if (this.#above !== -1 && time < this.times[this.#above]!) this.ascends = false;
      this.times[at] = time;
      this.resolutions[at] = stamp.resolution;
      this.lacksYear ||= !stamp.hasYear;
      this.lacksZone ||= !stamp.hasZone;
      this.#above = at;
      this.#end = endLine;
    } else if (this.#levels[at] !== 0 && this.isTimed && line - this.#end <= REACH)
      this.untimed.push({ at, above: this.#above });
  }
}

/** `levels` is not zero at the places of warnings and errors. */
export function* recordTimes(store: BundleStore, log: StoredLog, levels: Uint8Array): Work<RecordTimes> {
  const file = store.textFile(log.file);
  const found = new RecordTimes(file, log, levels);
  for (let line = log.line; line <= log.endLine;) {
    const entry = file.entryAt(line);
    found.addBlock(entry, store.blockIndexTable.get('stamps', entry) ?? stampsOfBlock(file.blockAt(line)));
    line = entry.firstLine + entry.lineCount;
    yield Math.min(1, (line - log.line) / levels.length);
  }
  return found;
}
