import type { ArticleMatch, ClusterState, Reference, Step } from '../../model/index.ts';
import type { CaseReport } from '../case-report.ts';
import { HIDDEN } from '../../redact/spans.ts';
import { articleFinding, articleName, articleParts, ARTICLES_NOTE, articlesTitle } from './articles.ts';
import { evidenceOf, excerptsOf, shownEvidence, type Cited } from './excerpts.ts';
import { type Block, planOf } from './first-page/blocks.ts';
import { APPENDIX, type Entry, layoutOf, NOT_READ, QUOTED } from './layout.ts';
import {
  capped,
  collectScript,
  generalNotes,
  INCOMPLETE_NOTE,
  missingInputs,
  patternsLeftOut,
  remarksOn,
  skippedFiles,
  symptomTitles,
  type Outline,
} from './outline.ts';
import { stepRuns } from './routes.ts';
import * as state from './state.ts';
import { momentsOf, timelineOf } from './timeline.ts';
import * as say from './wording.ts';

const LIMITS = { evidence: 6, unexplained: 10, list: 25, broken: 6 };

/** Characters to escape. Our own marks are matched whole and left as they are, unless they could start a link. */
const SPECIAL = new RegExp(`${HIDDEN.source}(?![(:[])|${/[\\`*_[\]<>&|~#$@]|\/(?=\/)|(?<=\bwww)\./.source}`, 'gi');

/** One line that no Markdown reader takes for markup, a link or HTML. */
function plain(text: string): string {
  return say
    .oneLine(text)
    .replace(SPECIAL, (found) => (found.length > 1 ? found : `\\${found}`))
    .replace(/^[-+=]|(?<=^\d+)[.)]/, '\\$&');
}

/** The fence is longer than any run of backticks within, so the text cannot close it. */
function fenced(text: string, language: string): string {
  const fence = '`'.repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), 3));
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

const bullets = (items: string[]): string => items.map((item) => `- ${plain(item)}`).join('\n');
const titled = (title: string, blocks: string[], note = ''): string[] =>
  blocks.some(Boolean) ? [title, note, ...blocks] : [];

function excerpts(report: CaseReport, evidence: Cited[]): string[] {
  return excerptsOf(report, evidence).flatMap(({ rows, ...place }) => {
    const width = String(rows.findLast(({ number }) => number !== null)?.number ?? '').length;
    const lines = rows.map(
      ({ isCited, number, text }) => `${isCited ? '>' : ' '} ${String(number ?? '').padStart(width)} | ${text}`,
    );
    return [plain(say.citationOf(place)), fenced(lines.join('\n'), 'text')];
  });
}

/** A statement, with the line that shows it. */
function cited(text: string, evidence: Cited): string {
  return plain(`${text} — ${say.placeOf(evidence)}`);
}

function clusterState(outline: Outline, cluster: ClusterState): string[] {
  const { platform, versions, ready, broken, notListed } = cluster;
  const told = platform?.evidence ?? versions[0]?.evidence;
  return [
    `### ${plain(state.nameOf(cluster))}`,
    told ? cited(state.factsOf(cluster), told) : plain(state.factsOf(cluster)),
    plain(ready.map(state.readyOf).join(' · ')),
    `**${state.brokenCountOf(cluster, LIMITS.broken)}${broken.count > 0 ? ':' : '.'}**`,
    broken.objects
      .slice(0, LIMITS.broken)
      .map((each) => `- ${cited(state.brokenLineOf(outline, each), each.evidence)}`)
      .join('\n'),
    notListed.length > 0 ? plain([...state.gapsOf(cluster), state.GAPS_NOTE].join(' ')) : '',
  ];
}

/** Not a list item, whose indentation would get into a here-document that is copied from the source. */
function step(number: number, each: Step): string[] {
  const { text, command, runOn, expect } = each;
  const placeholders = each.placeholders.length > 0 ? say.placeholdersOf(each) : '';
  return [
    `**Step ${number}.** ${plain(text)}`,
    `**${say.riskOf(each)}**${runOn ? ` · on: ${plain(runOn)}` : ''}${placeholders && ` · ${plain(placeholders)}`}`,
    command ? fenced(command, 'sh') : '',
    expect ? `Expect: ${plain(expect)}` : '',
  ];
}

function reference({ title, url }: Reference): string {
  return /^https?:\/\/[^\s<>]+$/.test(url) ? `- [${plain(title)}](<${url}>)` : `- ${plain(title)}`;
}

function detail(report: CaseReport, entry: Entry): string[] {
  const { finding, quoted } = entry;
  const steps = stepRuns(finding.steps).flatMap((run, index) => [
    index === 0 ? plain(say.platformNote(finding)) : '',
    run.opensChoice ? `**${say.ROUTES_NOTE}**` : '',
    run.heading ? `##### ${plain(run.heading)}` : '',
    ...run.steps.flatMap((each) => step(each.number, each.step)),
  ]);
  const { shown, own } = evidenceOf(report, entry, LIMITS.evidence);
  return [
    ...titled(`#### ${say.evidenceTitle(finding, shown.length)}`, [
      ...titled(QUOTED, [bullets(quoted.map(say.citationOf))]),
      ...excerpts(report, own),
    ]),
    ...titled('#### Steps', steps),
    ...titled('#### References', [finding.references.map(reference).join('\n')]),
  ];
}

function story(report: CaseReport, entry: Entry): string[] {
  const { number, finding, symptoms, brief } = entry;
  const seen = say.seenOf(finding.occurrences, finding.firstSeen, finding.lastSeen);
  return [
    `### ${number}. ${plain(finding.title)}`,
    [`**${say.statusLineOf(finding)}**`, ...[finding.subject, seen, finding.rule].filter(Boolean).map(plain)].join(
      ' · ',
    ),
    plain(entry.lostCause),
    ...entry.remarks.map((remark) => `> ${plain(remark)}`),
    ...entry.paragraphs.map(plain),
    finding.stateEvidence ? cited(finding.stateReason, finding.stateEvidence) : plain(finding.stateReason),
    finding.affected.length > 1 ? `Affects: ${plain(say.listOf(finding.affected, 12))}` : '',
    ...titled(`#### ${state.CHAIN_TITLE}`, [
      (finding.chain ?? []).map((link, at) => `${at + 1}. ${cited(state.chainStepOf(link), link.evidence)}`).join('\n'),
    ]),
    ...titled('#### Explains', [
      bullets(symptomTitles(symptoms, LIMITS.list)),
      ...excerpts(
        report,
        shownEvidence(
          report,
          symptoms.flatMap(({ evidence }) => evidence),
          0,
        ).shown,
      ),
    ]),
    ...(brief ? excerpts(report, shownEvidence(report, finding.evidence, 1).shown) : detail(report, entry)),
  ];
}

function article(report: CaseReport, match: ArticleMatch): string[] {
  return [
    `### ${plain(articleName(match))}`,
    plain([match.source, articleFinding(report, match)].filter(Boolean).join(' · ')),
    ...titled('#### The article quotes', [match.quote && fenced(match.quote, 'text')]),
    ...titled('#### The bundle has', excerpts(report, match.evidence)),
    ...articleParts(match).flatMap(([title, passages]) => [
      `#### ${title}`,
      ...passages.map(({ type, text }) =>
        type === 'code' ? fenced(text, 'text') : `${type === 'heading' ? '##### ' : ''}${plain(text)}`,
      ),
    ]),
  ];
}

function block(each: Block): string[] {
  switch (each.type) {
    case 'title':
    case 'warning':
    case 'route':
      return [`**${plain(each.text)}**`];
    case 'text':
      return [plain(each.text)];
    case 'list':
      return [bullets(each.items)];
    case 'line':
      return [`${plain(each.place)}\n${fenced(each.text, 'text')}`];
    case 'step':
      return step(each.number, each.step);
    case 'plan':
      return [`**Step ${each.number}.** ${plain(planOf(each.step))}`];
  }
}

const factList = (facts: [string, string][]): string =>
  facts.map(([label, value]) => `- **${label}:** ${plain(value)}`).join('\n');

export function renderMarkdown(whole: CaseReport): string {
  const { first, outline, facts, sections, rest: report } = layoutOf(whole);
  const { tally, incomplete, otherNotices } = outline;
  const unexplained = report.unexplained
    .slice(0, LIMITS.unexplained)
    .flatMap(({ id, pattern, text = pattern, count, firstSeen, lastSeen, evidence, before = [] }) => [
      plain(
        [say.seenOf(count, firstSeen, lastSeen), evidence[0] && say.placeOf(evidence[0])].filter(Boolean).join(' · '),
      ),
      fenced(text, 'text'),
      ...before.map((line) => plain(say.beforeIt(line))),
      ...remarksOn(report, { id }).map((remark) => `> ${plain(remark)}`),
    ]);
  const alerts = say.alertsOf(report, LIMITS.list);
  const timeline = timelineOf(outline);
  const blocks = [
    `# Diagnosis of ${plain(new Map(first.facts).get('Bundle') ?? '')}`,
    factList(first.facts.filter(([label]) => label !== 'Bundle')),
    incomplete ? `> **INCOMPLETE.** ${INCOMPLETE_NOTE}` : '',
    ...first.parts.flatMap((part) => [`## ${part.title}`, ...part.blocks.flatMap(block)]),
    '---',
    `# ${APPENDIX}`,
    factList(facts),
    plain(`${tally} ${patternsLeftOut(report)}`),
    ...titled(`## ${NOT_READ}`, [bullets(capped(incomplete ?? [], LIMITS.list))]),
    ...titled(
      `## ${state.STATE_TITLE}`,
      report.stateAtCollection?.length === 0
        ? [state.NO_STATE]
        : (report.stateAtCollection ?? []).flatMap((cluster) => clusterState(outline, cluster)),
    ),
    ...sections.flatMap(({ title, entries }) => [`## ${title}`, ...entries.flatMap((each) => story(report, each))]),
    ...titled(
      `## ${articlesTitle(report)}`,
      report.articles.flatMap((each) => article(report, each)),
      ARTICLES_NOTE,
    ),
    ...titled(`## ${timeline.title}`, [bullets(momentsOf(report, timeline.rows))]),
    ...titled(
      '## Engineer’s notes',
      generalNotes(report, { unexplained: LIMITS.unexplained, symptoms: false })
        .flatMap((note) => note.split(/\n+/))
        .map(plain),
    ),
    ...titled(
      '## Pinned lines',
      (report.pins ?? []).flatMap((pin) => [...excerpts(report, [pin]), pin.comment && `> ${plain(pin.comment)}`]),
    ),
    ...titled(`## ${say.unexplainedTitle(report, LIMITS.unexplained)}`, unexplained, say.UNEXPLAINED_NOTE),
    ...titled(`## ${alerts.title}`, [bullets(alerts.lines)], say.ALERTS_NOTE),
    ...(report.notChecked.length > 0
      ? [
          '## Not checked',
          say.NOT_CHECKED_NOTE,
          bullets(missingInputs(report)),
          say.COLLECT_NOTE,
          fenced(collectScript(report), 'sh'),
        ]
      : []),
    ...titled('## Skipped files', [bullets(capped(skippedFiles(report), LIMITS.list))]),
    ...titled('## Notices', [bullets(capped(otherNotices, LIMITS.list))]),
    '---',
    `${say.coverageOf(report)} ${say.redactionOf(report)}`,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
