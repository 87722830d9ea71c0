import type { IndexData } from '../../model/index.ts';
import { resolveTime } from '../../read/logs/clock.ts';
import { QuickReader } from '../../read/logs/quick-record.ts';
import type { LogRecord } from '../../read/logs/record.ts';
import { extentAt, recordAt } from '../../read/logs/records.ts';
import type { TextFile } from '../../read/reader.ts';
import type { StoredLog } from '../../store/log-table.ts';
import type { StoredText } from '../../store/stored-text.ts';
import { indexOf, type QuoteIndex, type QuoteSimilarity } from './quote-index.ts';
import { codesIn } from './terms.ts';
import { matchesInWrapped } from './wrapped.ts';

/** A line of a log that matches a quote. */
export interface LogHit extends QuoteSimilarity {
  log: number;
  line: number;
  time: number | null;
  /** Only for one that was wrapped over several lines, as it was before that. */
  record?: LogRecord;
}

export function wrappedHits(file: TextFile, log: StoredLog, index: QuoteIndex): LogHit[] {
  return Array.from(matchesInWrapped(file, log, index), (match) => {
    const { line, stamp } = match.record;
    return { ...match, log: log.id, line, time: resolveTime(stamp, log.clock) };
  });
}

/** Finds the articles' quotes in the logs that one thread scans. */
export class LogHits {
  readonly #index: QuoteIndex;
  readonly #quick = new QuickReader();
  /** Kept for one stretch only, so that no result depends on which thread took which. */
  readonly #compared = new Map<number | string, { matches: QuoteSimilarity[]; lastLine: number }>();

  constructor(data: IndexData) {
    this.#index = indexOf(data);
  }

  /** Looks at these lines, which are in one block. Of the lines that have the same words, only the first is decoded. */
  look(file: StoredText, log: StoredLog, from: number, to: number): void {
    const block = file.blockAt(from);
    const start = block.startOf(from);
    const holders = this.#index.sieve.scan(block.bytes.subarray(start, block.startOf(to + 1)));
    const found = holders.map(({ offset, shape, quotes }) => {
      const line = block.lineAt(start + offset);
      const hasCode = quotes.some((quote) => this.#index.entry(quote).hasCode);
      return { line, quotes, key: hasCode ? `${shape} ${codesIn(block.line(line))}` : shape };
    });
    for (const { line, key, quotes } of found) {
      const earlier = this.#compared.get(key);
      if (earlier) earlier.lastLine = line;
      else {
        const isRead = line < log.endLine && this.#quick.read(file.blockAt(line), line);
        const { text } = isRead ? this.#quick.record(line) : recordAt(file, line, log);
        this.#compared.set(key, { matches: this.#index.match(text, quotes), lastLine: line });
      }
    }
  }

  /** For a short log that a terminal may have wrapped, as it stands and as it may have been. */
  ofWrapped(versions: TextFile[], log: StoredLog): LogHit[] {
    return versions.flatMap((file) => wrappedHits(file, log, this.#index));
  }

  /** Ends a stretch. Gives each quote's best line, and of equal ones the last. */
  take(file: StoredText, log: StoredLog): LogHit[] {
    const best = new Map<string, QuoteSimilarity & { line: number }>();
    for (const { matches, lastLine: line } of this.#compared.values()) {
      for (const match of matches) {
        const key = `${match.quote} ${match.goesOn}`;
        const other = best.get(key);
        if (!other || (match.score - other.score || line - other.line) > 0) best.set(key, { ...match, line });
      }
    }
    this.#compared.clear();
    return [...best.values()]
      .sort((a, b) => a.line - b.line)
      .map((hit) => ({ ...hit, log: log.id, time: resolveTime(extentAt(file, hit.line, log).stamp, log.clock) }));
  }
}
