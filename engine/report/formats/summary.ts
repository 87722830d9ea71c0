import { brief } from '../../diagnose/errors/tidy.ts';
import { type ClusterState, type Finding, STATE_NAMES } from '../../model/index.ts';
import type { CaseReport } from '../case-report.ts';
import { lapsedRemarks } from '../remarks.ts';
import { articleName } from './articles.ts';
import {
  type CauseTree,
  findingsLeftOut,
  INCOMPLETE_NOTE,
  missingInputs,
  NOTHING_KNOWN,
  outlineOf,
  patternsLeftOut,
  remarksOn,
  worstFirst,
} from './outline.ts';
import { stepRuns } from './routes.ts';
import { brokenCountOf, chainStepOf, gapsOf, headingOf, NO_STATE, objectOf, readyOf } from './state.ts';
import {
  counted,
  coverageOf,
  formatTime,
  listOf,
  oneLine,
  placeOf,
  productsOf,
  riskOf,
  shorten,
  statusLineOf,
  titleOf,
  unmatchedOf,
} from './wording.ts';

const OTHER_FINDINGS = 3;
const CLUSTERS = 3;

function clusterState(cluster: ClusterState): string[] {
  const { ready, broken } = cluster;
  const first = broken.objects.slice(0, 2).map((each) => `${objectOf(each)} (${each.state})`);
  const named = `${shorten(first.join(', '), 200)}${broken.count > first.length ? ', …' : ''}`;
  const facts = [
    ready.map(readyOf).join(', '),
    broken.count > 0 ? `${counted(broken.count, 'broken object')}: ${named}` : brokenCountOf(cluster, 0),
  ];
  return [shorten(headingOf(cluster), 200), ...facts, shorten(gapsOf(cluster).join(' '), 200)];
}

function stateOf({ stateAtCollection: clusters }: CaseReport): string[][] {
  if (!clusters) return [];
  if (clusters.length === 0) return [[NO_STATE]];
  const rest = clusters.length - CLUSTERS;
  const worst = rest > 0 ? clusters.toSorted((a, b) => b.broken.count - a.broken.count) : clusters;
  return [...worst.slice(0, CLUSTERS).map(clusterState), [rest > 0 ? `And ${rest} more in the full report.` : '']];
}

function labelOf({ state, confidence, engineer }: Finding): string {
  const doubt = confidence === 'confirmed' ? '' : ` (${confidence})`;
  if (engineer?.headline || engineer?.wrote) return `The engineer’s conclusion${doubt}`;
  return state === 'latent' ? 'At risk' : `Root cause${doubt}`;
}

function headlineOf(report: CaseReport, { finding, symptoms }: CauseTree): string[] {
  const [evidence] = finding.evidence;
  const runs = stepRuns(finding.steps);
  const next = runs[0]?.heading === null ? runs[0].steps[0]?.step : undefined;
  return [
    `${labelOf(finding)}: ${shorten(finding.title, 200)}`,
    `${shorten(finding.subject, 120)} · ${statusLineOf(finding)}`,
    ...remarksOn({ ...report, articles: [] }, finding)
      .slice(0, finding.pack ? 2 : 1)
      .map((remark) => shorten(remark, 200)),
    shorten(finding.cause, 600),
    finding.impact ? `Impact: ${shorten(finding.impact, 300)}` : '',
    finding.chain?.length ? `Chain: ${brief(finding.chain.map(chainStepOf).join(' → '), 400)}` : '',
    symptoms.length > 0 ? `Explains: ${shorten(listOf(worstFirst(symptoms).map(titleOf), 2), 200)}` : '',
    evidence ? `Evidence: ${brief(oneLine(evidence.text), 280)} (${brief(placeOf(evidence), 160)})` : '',
    // Commands stay in the full report: one that is cut from its warnings is not safe to run.
    next ? `First step of ${finding.steps.length} (${riskOf(next)}): ${shorten(next.text, 200)}` : '',
  ];
}

/** A few plain paragraphs that fit a ticket comment. */
export function renderSummary(report: CaseReport): string {
  const { bundle } = report;
  const { headline, nothing, tally, incomplete, sections } = outlineOf(report);
  const isChosen = headline?.finding.engineer?.headline;
  const counts =
    isChosen || headline?.finding.state === 'active'
      ? []
      : [nothing, nothing === NOTHING_KNOWN ? coverageOf(report) : '', tally];
  const conclusion = [
    [[...counts, findingsLeftOut(report), patternsLeftOut(report)].join(' '), unmatchedOf(report)],
    lapsedRemarks(report)
      .slice(0, OTHER_FINDINGS)
      .map((remark) => shorten(remark, 240)),
    headline ? headlineOf(report, headline) : [],
  ];
  const others = sections.flatMap(({ brief, stories }) => (brief ? [] : stories)).filter((story) => story !== headline);
  const missing = missingInputs(report);
  const paragraphs = [
    [
      [report.case && `Case ${report.case.id}`, report.case?.customer, shorten(bundle.name, 120)]
        .filter(Boolean)
        .join(' · '),
      [bundle.collectedAt && `Collected ${formatTime(bundle.collectedAt)}`, shorten(productsOf(report), 160)]
        .filter(Boolean)
        .join(' · '),
    ],
    [incomplete ? `INCOMPLETE: ${INCOMPLETE_NOTE}` : ''],
    ...(isChosen ? [...conclusion, ...stateOf(report)] : [...stateOf(report), ...conclusion]),
    [
      others.length > 0 ? `${headline ? 'Also found' : 'Found'}:` : '',
      ...others
        .slice(0, OTHER_FINDINGS)
        .map(
          ({ finding }) =>
            `- ${shorten(titleOf(finding), 120)} (${finding.causedBy === null ? '' : 'symptom, '}${finding.severity}, ${STATE_NAMES[finding.state]})`,
        ),
      others.length > OTHER_FINDINGS ? `- and ${others.length - OTHER_FINDINGS} more` : '',
    ],
    report.articles.slice(0, OTHER_FINDINGS).map((it) => `Article, not checked: ${brief(articleName(it), 200)}`),
    [missing.length > 0 ? `Not checked, missing input: ${shorten(listOf(missing, 3), 240)}` : ''],
    [report.case?.resolution ? `Resolution: ${shorten(report.case.resolution, 300)}` : ''],
  ];
  const written = paragraphs.map((lines) => lines.map(oneLine).filter(Boolean).join('\n'));
  return `${written.filter(Boolean).join('\n\n')}\n`;
}
