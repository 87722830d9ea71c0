import { recordsOf } from '../../match/log-message.ts';
import type { LogRecord } from '../../read/logs/record.ts';
import type { TextFile } from '../../read/reader.ts';
import type { StoredLog } from '../../store/log-table.ts';
import type { QuoteIndex, QuoteSimilarity } from './quote-index.ts';

/** Mail wraps a message over no more lines than this, and leaves none of them shorter than that. */
const WRAPPED = { lines: 12, shortest: 40 };

/** Matches each record of a short log, alone and with the lines that may be the rest of it. */
export function* matchesInWrapped(
  file: TextFile,
  log: StoredLog,
  index: QuoteIndex,
): Generator<QuoteSimilarity & { record: LogRecord }> {
  const records = [...recordsOf(file, log, log.line, log.endLine)];
  for (const [at, first] of records.entries()) {
    let record = first;
    const scores = new Map<number, number>();
    for (const next of records.slice(at, at + WRAPPED.lines)) {
      if (next !== first) {
        const isOpen = file.line(next.line - 1).length >= WRAPPED.shortest;
        if (!isOpen || next.stamp || next.level || next.text.trim() === '') break;
        record = { ...record, endLine: next.endLine, text: `${record.text} ${next.text.replace(/^[\s>│]+/, '')}` };
      }
      const better = index.match(record.text).filter(({ quote, score }) => score > (scores.get(quote) ?? 0));
      // What matches as well without the first line is found again from the next.
      const later = next === first || better.length === 0 ? [] : index.match(record.text.slice(first.text.length));
      for (const match of better) {
        scores.set(match.quote, match.score);
        if (!later.some(({ quote, score }) => quote === match.quote && score >= match.score))
          yield { ...match, record };
      }
    }
  }
}
