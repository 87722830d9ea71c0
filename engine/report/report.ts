import { gradeOf } from '../diagnose/alerts.ts';
import { chosenFirst } from '../library/decisions/overlay.ts';
import {
  byRelevance,
  type Diagnosis,
  type Finding,
  type Focus,
  matchesOf,
  rank,
  type Report,
  type StoredFinding,
  totalsOf,
} from '../model/index.ts';

/** Without the fields that are kept only to rank and render it again. A step's template may hold unmasked values. */
function toFinding({
  about: _about,
  backed: _backed,
  harm: _harm,
  priority: _priority,
  ...finding
}: StoredFinding): Finding {
  return { ...finding, steps: finding.steps.map(({ template: _template, ...step }) => step) };
}

export function toReport(analysis: Diagnosis, focus?: Focus): Report {
  const { bundle, rulesVersion, coverage, notices, stateAtCollection, unexplained, notChecked, alerts, skipped } =
    analysis;
  const findings = chosenFirst(rank(analysis.findings, focus)).map(toFinding);
  return {
    schemaVersion: 1,
    bundle,
    rulesVersion,
    coverage,
    notices,
    ...(stateAtCollection && { stateAtCollection }),
    ...(focus && { focus: matchesOf(focus, analysis) }),
    findings,
    unexplained: focus ? byRelevance(focus, unexplained) : unexplained,
    notChecked,
    // An earlier release stored them in the order of their file.
    alerts: alerts.toSorted((a, b) => gradeOf(a.severity) - gradeOf(b.severity)),
    totals: totalsOf(analysis),
    skipped,
    articles: analysis.articles ?? [],
    ...(analysis.moreArticles && { moreArticles: analysis.moreArticles }),
    ...(analysis.lapsedDecisions && { lapsedDecisions: analysis.lapsedDecisions }),
  };
}
