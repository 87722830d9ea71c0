import { type ClusterState, dismissedIds, UserError } from '../model/index.ts';
import type { CaseReport } from './case-report.ts';

/** The ids of findings, or all that the engineer has not dismissed. */
export type Picked = readonly string[] | 'undismissed';

/** A report of the picked findings alone. What the engineer wrote about the others goes with them. */
export function pickFindings(report: CaseReport, picked: Picked): CaseReport {
  const { verdicts = [], notes = [], stateAtCollection, focus } = report;
  const all = new Map(report.findings.map((finding) => [finding.id, finding]));
  const dismissed = dismissedIds(verdicts);
  const ids = new Set(picked === 'undismissed' ? [...all.keys()].filter((id) => !dismissed.has(id)) : picked);
  for (const id of ids) if (!all.has(id)) throw new UserError(`Bundle ${report.bundle.id} has no finding ${id}.`);

  const pickedCause = (id: string | null): string | null =>
    id === null || ids.has(id) ? id : pickedCause(all.get(id)?.causedBy ?? null);
  // A symptom with no cause left in the report keeps the id of its own: with none, it would pass for a root cause.
  const findings = report.findings
    .filter(({ id }) => ids.has(id))
    .map((finding) => ({ ...finding, causedBy: pickedCause(finding.causedBy) ?? finding.causedBy }));
  const leftOut = [
    ...report.findings.filter(({ id }) => !ids.has(id)).map(({ id }) => ({ id, type: 'finding' as const })),
    ...report.unexplained.filter(({ id }) => dismissed.has(id)).map(({ id }) => ({ id, type: 'pattern' as const })),
  ];
  const gone = new Set<string | null>(leftOut.map(({ id }) => id));
  const isKept = (id: string | null): boolean => !gone.has(id);
  const withPickedCauses = ({ broken, ...cluster }: ClusterState): ClusterState => ({
    ...cluster,
    broken: { ...broken, objects: broken.objects.map((it) => ({ ...it, finding: pickedCause(it.finding) })) },
  });
  return {
    ...report,
    ...(stateAtCollection && { stateAtCollection: stateAtCollection.map(withPickedCauses) }),
    ...(focus && {
      focus: { ...focus, findings: focus.findings.filter(isKept), unexplained: focus.unexplained.filter(isKept) },
    }),
    findings,
    unexplained: report.unexplained.filter(({ id }) => isKept(id)),
    articles: report.articles.filter(({ finding }) => isKept(finding)),
    verdicts: verdicts.filter(({ about }) => isKept(about)),
    notes: notes.filter(({ about }) => isKept(about)),
    omitted: all.size - ids.size,
    leftOut: leftOut.map((it) => ({ ...it, dismissed: dismissed.has(it.id) })),
  };
}

/** Moves back all that hangs on a cause that is dismissed or left out, since scripts take the first for the headline. */
export function standingFirst(report: CaseReport): CaseReport {
  const dismissed = dismissedIds(report.verdicts ?? []);
  const standing = new Set<string>();
  // In rank order, a symptom follows its cause.
  for (const { id, causedBy } of report.findings)
    if (causedBy === null ? !dismissed.has(id) : standing.has(causedBy)) standing.add(id);
  const findings = report.findings.toSorted((a, b) => Number(standing.has(b.id)) - Number(standing.has(a.id)));
  return { ...report, findings };
}
