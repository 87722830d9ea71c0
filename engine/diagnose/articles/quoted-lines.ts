import { type LogHit, wrappedHits } from '../../articles/match/log-hits.ts';
import type { QuoteIndex, QuoteSimilarity } from '../../articles/match/quote-index.ts';
import { logMessage } from '../../match/log-message.ts';
import { storedMessages } from '../../match/stored-messages.ts';
import type { Evidence, Finding, Message } from '../../model/index.ts';
import type { StoredLog } from '../../store/log-table.ts';
import type { StoredView } from '../view.ts';

/** A place in the bundle that matches a quote. */
export interface QuotedLine extends QuoteSimilarity {
  file: string;
  line: number;
  time: number | null;
  /** The first finding that cites it. */
  finding?: Finding;
  evidence(): Evidence;
}

function quotedLinesOf(view: StoredView, message: Message, matches: QuoteSimilarity[]): QuotedLine[] {
  const { file, line, time } = message;
  return matches.map((it) => ({
    ...it,
    file,
    line,
    time,
    evidence: () => view.quote({ ...message, matched: it.word }),
  }));
}

function messageAt(view: StoredView, log: StoredLog, line: number): Message {
  return [...view.messagesIn(log, line, line)][0] as Message;
}

function inLogs(view: StoredView, hits: readonly LogHit[], findings: readonly Finding[]): QuotedLine[] {
  return hits.map(({ log: id, record, ...hit }) => {
    const log = view.log(id) as StoredLog;
    const message = (): Message => (record ? logMessage(log, record) : messageAt(view, log, hit.line));
    const isOwn = ({ file, line }: Evidence): boolean =>
      file === log.file && line >= hit.line && line <= (record?.endLine ?? 0);
    return {
      ...hit,
      file: log.file,
      finding: record && findings.find(({ evidence }) => evidence.some(isOwn)),
      evidence: () => view.quote({ ...message(), matched: hit.word }),
    };
  });
}

function inResources(view: StoredView, index: QuoteIndex, findings: readonly Finding[]): QuotedLine[] {
  const cited = new Map<string, { finding: Finding; evidence: Evidence }[]>();
  for (const finding of findings)
    for (const evidence of finding.evidence)
      cited.set(evidence.file, [...(cited.get(evidence.file) ?? []), { finding, evidence }]);
  const rows = [];
  for (const row of view.store.resourceTable.messages()) {
    const quotes = index.candidatesIn(row.messages);
    if (quotes.length > 0) rows.push({ row, quotes });
  }
  return rows.flatMap(({ row, quotes }) => {
    const inside = (cited.get(row.file) ?? []).filter(
      ({ evidence: { line } }) => line >= row.line && line <= row.endLine,
    );
    return storedMessages(row, view.collectedAt).flatMap(({ message }) =>
      quotedLinesOf(view, message, index.match(message.text, quotes)).map((quotedLine) => {
        const line = inside.length > 0 ? quotedLine.evidence().line : 0;
        return { ...quotedLine, finding: inside.find(({ evidence }) => evidence.line === line)?.finding };
      }),
    );
  });
}

/** The scan keeps one line of each stretch, and a finding may cite any other. */
function* inCitedLines(view: StoredView, index: QuoteIndex, findings: readonly Finding[]): Generator<QuotedLine> {
  const logs = new Map<string, StoredLog[]>();
  for (const log of view.logs()) logs.set(log.file, [...(logs.get(log.file) ?? []), log]);
  for (const finding of findings) {
    for (const { file, line } of finding.evidence) {
      const log = logs.get(file)?.find((it) => it.line <= line && line <= it.endLine);
      const message = log && messageAt(view, log, line);
      if (message) yield* quotedLinesOf(view, message, index.match(message.text)).map((it) => ({ ...it, finding }));
    }
  }
}

/** Every place that matches a quote. `findings` are in rank order. */
export function quotedLinesIn(
  view: StoredView,
  index: QuoteIndex,
  hits: readonly LogHit[],
  findings: readonly Finding[],
): QuotedLine[] {
  const pasted = view.isPaste()
    ? view.logs().flatMap((log) => wrappedHits(view.store.textFile(log.file), log, index))
    : [];
  return [
    ...(hits.length > 0 ? inCitedLines(view, index, findings) : []),
    ...inLogs(view, [...hits, ...pasted], findings),
    ...inResources(view, index, findings),
  ];
}
