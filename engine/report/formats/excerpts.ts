import type { Evidence, Finding } from '../../model/index.ts';
import type { CaseReport, Surroundings } from '../case-report.ts';
import { byNewContent } from '../leading-evidence.ts';

export type Cited = Pick<Evidence, 'file' | 'line' | 'text'> & { time?: string | null };

interface ExcerptRow {
  /** Null for the later lines of a message, which need not be lines of the file. */
  number: number | null;
  text: string;
  isCited: boolean;
}

interface Excerpt {
  file: string;
  line: number;
  time?: string | null;
  rows: ExcerptRow[];
}

export function surroundingsOf({ context }: CaseReport, { file, line }: Cited): Surroundings | undefined {
  return context?.find((around) => around.file === file && around.line === line);
}

/** The `count` most telling lines, and any that the engineer added the surroundings of. Then the others. */
export function shownEvidence(
  report: CaseReport,
  evidence: Evidence[],
  count: number,
): { shown: Evidence[]; rest: Evidence[] } {
  const { leading } = byNewContent(evidence, count);
  const shown = evidence.filter((cited) => leading.includes(cited) || surroundingsOf(report, cited));
  return { shown, rest: evidence.filter((cited) => !shown.includes(cited)) };
}

/** All lines of the engineer's own finding are shown, as they chose each. `own` is `shown` less the `quoted`. */
export function evidenceOf(
  report: CaseReport,
  { finding, quoted }: { finding: Finding; quoted: Evidence[] },
  count: number,
): { shown: Evidence[]; own: Evidence[]; rest: Evidence[] } {
  const { shown, rest } = shownEvidence(report, finding.evidence, finding.engineer?.wrote ? Infinity : count);
  return { shown, own: shown.filter((cited) => !quoted.includes(cited)), rest };
}

export function excerptOf(report: CaseReport, cited: Cited): Excerpt {
  const { file, line, text, time } = cited;
  const { indent = 0, before = [], after = [] } = surroundingsOf(report, cited) ?? {};
  const own = (text.startsWith(' ') ? text : ' '.repeat(indent) + text).split('\n');
  const rows = [
    ...before.map((each, index) => ({ number: line - before.length + index, text: each, isCited: false })),
    ...own.map((each, index) => ({ number: index === 0 && line > 0 ? line : null, text: each, isCited: true })),
    // What follows the first line of a longer message is that message again.
    ...(own.length > 1 ? [] : after).map((each, index) => ({ number: line + index + 1, text: each, isCited: false })),
  ];
  return { file, line, time, rows };
}

/** Null unless the two make one unbroken stretch of a file. */
function joinedRows(a: Excerpt, b: Excerpt): ExcerptRow[] | null {
  if (a.file !== b.file) return null;
  const byNumber = new Map<number, ExcerptRow>();
  for (const row of [...a.rows, ...b.rows]) {
    const other = byNumber.get(row.number ?? 0);
    if (row.number === null || (row.isCited && other?.isCited && other.text !== row.text)) return null;
    if (!other?.isCited) byNumber.set(row.number, row);
  }
  const numbers = [...byNumber.keys()];
  const isUnbroken = Math.max(...numbers) - Math.min(...numbers) < numbers.length;
  return isUnbroken ? [...byNumber].sort(([first], [second]) => first - second).map(([, row]) => row) : null;
}

/** Cited lines with the lines around them, where the report has those. Neighbours share one excerpt. */
export function excerptsOf(report: CaseReport, evidence: Cited[]): Excerpt[] {
  const excerpts: Excerpt[] = [];
  for (const next of evidence.map((cited) => excerptOf(report, cited))) {
    const neighbour = excerpts.find((earlier) => joinedRows(earlier, next));
    if (neighbour) neighbour.rows = joinedRows(neighbour, next) ?? neighbour.rows;
    else excerpts.push(next);
  }
  return excerpts;
}
