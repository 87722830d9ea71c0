import {
  dismissedIds,
  type Finding,
  headlineOf,
  losesInput,
  type Notice,
  SEVERITIES,
  STATES,
} from '../../model/index.ts';
import type { CaseReport } from '../case-report.ts';
import { detachedRemark, engineerOn, looseNotes } from '../remarks.ts';
import { articlesOn } from './articles.ts';
import { counted, oneLine, titleOf } from './wording.ts';

/** A root cause, or a symptom whose cause is dismissed or left out, with all that it explains. */
export interface CauseTree {
  /** From 1, through the whole report. */
  number: number;
  finding: Finding;
  symptoms: Finding[];
}

export interface Section {
  group: Group;
  title: string;
  /** Nothing here needs doing, so a finding takes a few lines. */
  brief: boolean;
  stories: CauseTree[];
}

/** What every format for people says, and in which order. */
export interface Outline {
  /** The engineer's choice, or else the first active or latent root cause that matters. */
  headline: CauseTree | undefined;
  /** What it means that no root cause is active. Empty where one is. */
  nothing: string;
  /** How many of each kind were found. */
  tally: string;
  sections: Section[];
  /** Why part of the input was not read; null when all of it was. */
  incomplete: string[] | null;
  otherNotices: string[];
}

const SECTIONS = {
  chosen: { title: 'The engineer’s conclusion', brief: false },
  active: { title: 'Root causes', brief: false },
  latent: { title: 'At risk', brief: false },
  symptoms: { title: 'Symptoms without their cause', brief: false },
  info: { title: 'For information', brief: false },
  resolved: { title: 'Resolved', brief: true },
  dismissed: { title: 'Dismissed', brief: true },
} as const;
type Group = keyof typeof SECTIONS;

export const NOTHING_KNOWN = 'No known failure is active. That does not prove that the system is healthy.';
export const INCOMPLETE_NOTE =
  'Part of the input could not be read, so the real cause may be missing from this report.';

/** Each finding goes under the last of its causes that is in the report and not dismissed. */
function storiesOf(report: CaseReport): Map<Finding, Finding[]> {
  const dismissed = dismissedIds(report.verdicts ?? []);
  const byId = new Map(report.findings.map((finding) => [finding.id, finding]));
  const stories = new Map<Finding, Finding[]>();
  for (const finding of report.findings) {
    const chain = new Set([finding]);
    for (const { causedBy } of chain) chain.add(byId.get(causedBy ?? '') ?? finding);
    const root = dismissed.has(finding.id) ? finding : ([...chain].findLast(({ id }) => !dismissed.has(id)) ?? finding);
    const symptoms = stories.get(root) ?? [];
    if (root !== finding) symptoms.push(finding);
    stories.set(root, symptoms);
  }
  return stories;
}

/** As in the window, a cause is as pressing as the worst of its symptoms. */
function groupOf(report: CaseReport, finding: Finding, symptoms: Finding[]): Group {
  if (dismissedIds(report.verdicts ?? []).has(finding.id)) return 'dismissed';
  const open = [finding, ...symptoms].filter(({ state, severity }) => state !== 'resolved' && severity !== 'info');
  if (open.length === 0) return finding.state === 'resolved' ? 'resolved' : 'info';
  if (finding.causedBy !== null) return 'symptoms';
  return open.some(({ state }) => state === 'active') ? 'active' : 'latent';
}

/** Empty when the report has every finding. */
export function findingsLeftOut({ leftOut = [] }: CaseReport): string {
  const findings = leftOut.filter(({ type }) => type === 'finding');
  if (findings.length === 0) return '';
  const dismissed = findings.filter((it) => it.dismissed).length;
  const why = dismissed < findings.length ? `, ${dismissed} of them dismissed` : ', dismissed';
  return `${counted(findings.length, 'finding')} left out of this report${dismissed > 0 ? `${why} by the engineer` : ''}.`;
}

export function patternsLeftOut({ leftOut = [] }: CaseReport): string {
  const { length } = leftOut.filter(({ type }) => type === 'pattern');
  return length > 0 ? `${counted(length, 'error pattern')} left out, dismissed by the engineer.` : '';
}

function nothingOf(report: CaseReport, { active, symptoms, dismissed }: Record<Group, CauseTree[]>): string {
  if (active.length > 0) return '';
  return report.omitted || symptoms.length + dismissed.length > 0
    ? 'This report names no active root cause.'
    : NOTHING_KNOWN;
}

function tallyOf(report: CaseReport, { active, latent, symptoms, dismissed }: Record<Group, CauseTree[]>): string {
  const found = [
    active.length > 0 && counted(active.length, 'active root cause'),
    latent.length > 0 && `${counted(latent.length, 'problem')} that may cause a failure later`,
  ].filter(Boolean);
  return [
    found.length > 0 && `Found ${found.join(' and ')}.`,
    symptoms.length > 0 && `No cause is given for ${counted(symptoms.length, 'symptom')}.`,
    active.length === 0 &&
      report.articles.length > 0 &&
      `${counted(report.articles.length, 'article')} quoting its messages ${report.articles.length === 1 ? 'is' : 'are'} listed.`,
    dismissed.length > 0 && `The engineer dismissed ${counted(dismissed.length, 'finding')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describe({ file, text }: Notice): string {
  return oneLine(file && !text.includes(file) ? `${file}: ${text}` : text);
}

export function outlineOf(report: CaseReport): Outline {
  const groups: Record<Group, CauseTree[]> = {
    chosen: [],
    active: [],
    latent: [],
    symptoms: [],
    info: [],
    resolved: [],
    dismissed: [],
  };
  for (const [finding, symptoms] of storiesOf(report))
    groups[groupOf(report, finding, symptoms)].push({ number: 0, finding, symptoms });
  const [nothing, tally] = [nothingOf(report, groups), tallyOf(report, groups)];
  for (const group of ['active', 'latent', 'info', 'resolved'] as const) {
    groups.chosen.push(...groups[group].filter(({ finding }) => finding.engineer?.headline));
    groups[group] = groups[group].filter((story) => !groups.chosen.includes(story));
  }
  const sections = (Object.keys(SECTIONS) as Group[])
    .map((group) => ({ ...SECTIONS[group], group, stories: groups[group] }))
    .filter(({ stories }) => stories.length > 0);
  for (const [index, story] of sections.flatMap(({ stories }) => stories).entries()) story.number = index + 1;
  const lost = report.notices.filter(losesInput).map(describe);
  const causes = new Map([...groups.active, ...groups.latent].map((story) => [story.finding, story]));
  const first = headlineOf(
    report.findings.filter((finding) => causes.has(finding)),
    report.verdicts ?? [],
  );
  return {
    headline: groups.chosen[0] ?? (first && causes.get(first)),
    nothing,
    tally,
    sections,
    incomplete: lost.length > 0 || !report.bundle.complete ? lost : null,
    otherNotices: report.notices.filter((notice) => !losesInput(notice)).map(describe),
  };
}

/** For a finding that is told on its own though it is a symptom. */
export function lostCauseOf(report: CaseReport, { id, causedBy }: Finding): string {
  const dismissed = dismissedIds(report.verdicts ?? []);
  if (causedBy === null || dismissed.has(id)) return '';
  return dismissed.has(causedBy) || report.leftOut?.some((it) => it.id === causedBy && it.dismissed)
    ? 'A symptom, not a root cause. The engineer dismissed the cause that was found for it.'
    : 'A symptom, not a root cause. Its cause is left out of this report.';
}

/** The engineer's verdict and notes on a finding or unexplained pattern. */
export function remarksOn(report: CaseReport, { id }: { id: string }): string[] {
  const { pack, engineer } = report.findings.find((finding) => finding.id === id) ?? {};
  return [
    ...(pack ? [`From the pack ${pack}: its author wrote this diagnosis and its commands.`] : []),
    ...engineerOn(report, id),
    ...(engineer?.detachedFrom ? [detachedRemark(report, engineer.detachedFrom)] : []),
    ...articlesOn(report, id),
  ];
}

/** The notes on the case and the bundle, and on what a format gives no room: late patterns, and folded symptoms. */
export function generalNotes(report: CaseReport, shown: { unexplained: number; symptoms: boolean }): string[] {
  const printed = [
    ...(shown.symptoms ? report.findings : storiesOf(report).keys()),
    ...report.unexplained.slice(0, shown.unexplained),
  ];
  const notes = looseNotes(report, new Set(printed.map(({ id }) => id)));
  return [report.case?.notes, ...notes, report.case?.resolution && `Resolution: ${report.case.resolution}`].flatMap(
    (text) => text || [],
  );
}

/** Each missing input once. */
export function missingInputs({ notChecked }: CaseReport): string[] {
  return [...new Set(notChecked.map(({ missing }) => oneLine(missing)))];
}

/** Every collecting command once. It has no comments, which some shells would run when pasted. */
export function collectScript({ notChecked }: CaseReport): string {
  return [...new Set(notChecked.map(({ collect }) => collect.trim()))].join('\n');
}

/** The first `limit` items, and a line that counts the rest. */
export function capped(items: string[], limit: number): string[] {
  return items.length <= limit
    ? items
    : [...items.slice(0, limit), `…and ${items.length - limit} more, listed in the JSON report.`];
}

export function worstFirst(findings: Finding[]): Finding[] {
  return findings.toSorted(
    (a, b) =>
      STATES.indexOf(a.state) - STATES.indexOf(b.state) ||
      SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
  );
}

export function symptomTitles(symptoms: Finding[], limit: number): string[] {
  return capped((symptoms.length > limit ? worstFirst(symptoms) : symptoms).map(titleOf), limit);
}

export function skippedFiles({ skipped }: CaseReport): string[] {
  return skipped.map(({ file, reason }) => oneLine(`${file}: ${reason}`));
}
