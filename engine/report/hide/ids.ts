import { type Analysis, mapStrings } from '../../model/index.ts';
import type { CaseReport } from '../case-report.ts';

/** The fields that hold the id of a finding or a pattern. */
export const ID_FIELDS =
  /^(?:findings\.(?:id|causedBy|engineer\.detachedFrom)|(?:unexplained|leftOut)\.id|(?:articles|stateAtCollection\.broken\.objects)\.finding|focus\.(?:findings|unexplained)|(?:notes|verdicts)\.about)$/;
/** As a note may name one. */
const ID_IN_TEXT = /(?<![\da-f])[\da-f]{12,13}(?![\da-f])/g;

/**
 * An id is a hash of names, so a guess at a hidden one could be tried against it. This gives each a number instead, of
 * the same length. They go by the analysis, and so are the same whichever findings a report picks.
 */
export function withNumberedIds(
  report: CaseReport,
  { findings, unexplained }: Analysis,
  own: { id: string }[] = [],
): CaseReport {
  const numbers = new Map<string, string>();
  const numberOf = (id: string): string => {
    if (!numbers.has(id)) numbers.set(id, String(numbers.size + 1).padStart(id.length, '0'));
    return numbers.get(id) as string;
  };
  for (const { id } of [...findings, ...unexplained, ...own, ...report.unexplained]) numberOf(id);
  return mapStrings(report, (text, path) =>
    ID_FIELDS.test(path) ? numberOf(text) : text.replace(ID_IN_TEXT, (id) => numbers.get(id) ?? id),
  );
}
