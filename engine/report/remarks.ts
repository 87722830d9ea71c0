import type { CaseReport, EngineerNote } from './case-report.ts';
import { reviewOf, titleOf } from './formats/wording.ts';

function noteOf({ about, text, writtenOn, verdict }: EngineerNote): string {
  if (!writtenOn) return `Engineer’s note: ${text}`;
  const what = writtenOn.title === null ? 'a finding or pattern' : `“${writtenOn.title}”`;
  const on =
    about === null
      ? `${what}, which is no longer ${writtenOn.rule === null ? 'listed' : 'found'}`
      : `the earlier ${what}`;
  if (!verdict) return `Engineer’s note on ${on}: ${text}`;
  const caution = about === null ? '' : ' (not a verdict on this finding)';
  return `The engineer ${verdict} ${on}${caution}${text ? `: ${text}` : '.'}`;
}

export function detachedRemark({ findings }: CaseReport, from: string): string {
  const cause = findings.find(({ id }) => id === from);
  const what = cause ? `“${titleOf(cause)}”` : 'a finding that is left out';
  return `The engineer marked this as a separate problem. Bundlescope had listed it as a symptom of ${what}.`;
}

export function lapsedRemarks({ lapsedDecisions = [] }: CaseReport): string[] {
  return lapsedDecisions.map(({ kind, title }) => {
    const what = title === null ? 'a finding' : `“${title}”`;
    const deed = kind === 'headline' ? `made ${what} the headline` : `detached ${what} from its cause`;
    return `The engineer had ${deed}. It is no longer found.`;
  });
}

/** The engineer's verdict and notes on a finding or unexplained pattern. */
export function engineerOn({ verdicts = [], notes = [] }: CaseReport, id: string): string[] {
  return [
    ...verdicts.filter(({ about }) => about === id).map(reviewOf),
    ...notes.filter(({ about }) => about === id).map(noteOf),
  ];
}

/** What the engineer wrote on the bundle, and on all but the findings and patterns that are `printed` with theirs. */
export function looseNotes(report: CaseReport, printed: ReadonlySet<string>): string[] {
  const { findings, unexplained, verdicts = [], notes = [] } = report;
  const titles = new Map([
    ...findings.map((finding) => [finding.id, titleOf(finding)] as const),
    ...unexplained.map(({ id, pattern, text = pattern }) => [id, text] as const),
  ]);
  const targets = new Set([...verdicts, ...notes].flatMap(({ about }) => about ?? []));
  return [
    ...lapsedRemarks(report),
    ...notes.filter(({ about }) => about === null).map((it) => (it.writtenOn ? noteOf(it) : it.text)),
    ...[...targets]
      .filter((id) => !printed.has(id))
      .flatMap((id) => {
        const target = titles.has(id) ? `“${titles.get(id)}”` : 'a finding or pattern that is not listed';
        return engineerOn(report, id).map((remark) => `On ${target}. ${remark}`);
      }),
  ];
}
