import { brief } from '../../diagnose/errors/tidy.ts';
import type { Finding, Risk, Severity, Step } from '../../model/index.ts';
import type { CaseReport } from '../case-report.ts';
import { articleFinding, articleName, articleParts, ARTICLES_NOTE, articlesTitle } from './articles.ts';
import { evidenceOf, excerptOf, shownEvidence, type Cited } from './excerpts.ts';
import { type Block, planOf } from './first-page/blocks.ts';
import { APPENDIX, type Entry, type Layout, layoutOf, NOT_READ, QUOTED } from './layout.ts';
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
import * as say from './wording.ts';

const STYLES = { plain: '', bold: '1', dim: '2', red: '1;31', yellow: '33', cyan: '36' };
type Style = keyof typeof STYLES;

const SEVERITY_STYLES: Record<Severity, Style> = { critical: 'red', error: 'red', warning: 'yellow', info: 'dim' };
const RISK_STYLES: Record<Risk, Style> = {
  'read-only': 'dim',
  changes: 'yellow',
  disruptive: 'red',
  destructive: 'red',
};
const LIMITS = {
  evidence: 5,
  evidenceLines: 12,
  evidenceWidth: 800,
  symptoms: 10,
  unexplained: 5,
  list: 10,
  broken: 5,
  quoted: 120,
  resolutions: 3,
};

class Page {
  readonly lines: string[] = [];
  readonly #color: boolean;
  readonly #width: number;

  constructor(color: boolean, width: number) {
    this.#color = color;
    this.#width = Math.min(Math.max(width, 40), 110);
  }

  line(text: string, style: Style = 'plain'): void {
    this.lines.push(this.#color && style !== 'plain' ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text);
  }

  gap(): void {
    if (this.lines.length > 0 && this.lines.at(-1) !== '') this.lines.push('');
  }

  /** Wraps at spaces, and hangs later lines under the end of `lead`. */
  prose(lead: string, text: string, style: Style = 'plain'): void {
    let line = lead;
    for (const word of say.oneLine(text).split(' ')) {
      if (line.length > lead.length && line.length + 1 + word.length > this.#width) {
        this.line(line, style);
        line = ' '.repeat(lead.length);
      }
      line += line.length > lead.length ? ` ${word}` : word;
    }
    this.line(line, style);
  }

  heading(title: string, note?: string): void {
    this.gap();
    this.line(title.toUpperCase(), 'bold');
    if (note) this.prose('', note, 'dim');
  }

  /** Indenting a command of several lines would change its here-document or its strings. */
  command(command: string, indent: string): void {
    const lines = command.trimEnd().split('\n');
    this.gap();
    for (const line of lines) this.line(lines.length === 1 ? indent + line : line, 'cyan');
    this.gap();
  }

  list(items: string[]): void {
    for (const item of capped(items, LIMITS.list)) this.prose('  - ', item);
  }
}

function writeEvidence(page: Page, report: CaseReport, evidence: Cited, indent: string): void {
  page.line(indent + say.citationOf(evidence), 'dim');
  const { rows } = excerptOf(report, evidence);
  const mark = rows.every(({ isCited }) => isCited) ? '|' : '>';
  let cited = 0;
  for (const { text, isCited } of rows) {
    if (!isCited) page.line(`${indent}| ${text}`, 'dim');
    else if (++cited <= LIMITS.evidenceLines) page.line(`${indent}${mark} ${brief(text, LIMITS.evidenceWidth)}`);
  }
  if (cited > LIMITS.evidenceLines) page.line(`${indent}| … ${say.counted(cited - LIMITS.evidenceLines, 'more line')}`);
}

/** A statement, and under it the line that shows it. */
function writeCited(page: Page, lead: string, text: string, evidence: Cited, style?: Style): void {
  page.prose(lead, text, style);
  const quoted = brief(say.oneLine(evidence.text).replace(/^- /, ''), LIMITS.quoted);
  page.line(`${' '.repeat(lead.length)}${say.placeOf(evidence)} | ${quoted}`, 'dim');
}

function writeState(page: Page, report: CaseReport, outline: Outline): void {
  const clusters = report.stateAtCollection;
  if (!clusters) return;
  page.heading(state.STATE_TITLE, clusters.length === 0 ? state.NO_STATE : undefined);
  for (const cluster of clusters) {
    const { platform, versions, ready, broken, notListed } = cluster;
    const told = platform?.evidence ?? versions[0]?.evidence;
    const title = state.headingOf(cluster);
    if (told) writeCited(page, '  ', title, told, 'bold');
    else page.prose('  ', title, 'bold');
    if (ready.length > 0) page.prose('  ', ready.map(state.readyOf).join(' · '));
    page.prose('  ', state.brokenCountOf(cluster, LIMITS.broken) + (broken.count > 0 ? ':' : '.'));
    for (const each of broken.objects.slice(0, LIMITS.broken)) {
      page.prose('    - ', state.brokenLineOf(outline, each));
      page.line(`      ${say.placeOf(each.evidence)}`, 'dim');
    }
    for (const gap of state.gapsOf(cluster)) page.prose('  ', gap, 'dim');
    if (notListed.length > 0) page.prose('  ', state.GAPS_NOTE, 'dim');
    page.gap();
  }
}

function writeStep(page: Page, number: number, step: Step): void {
  const indent = ' '.repeat(8);
  page.prose(`${number}. `.padStart(8), step.text);
  page.prose(indent, `[${say.riskOf(step)}]${step.runOn ? ` on: ${step.runOn}` : ''}`, RISK_STYLES[step.risk]);
  if (step.placeholders.length > 0) page.prose(indent, say.placeholdersOf(step), 'yellow');
  if (step.command) page.command(step.command, indent);
  if (step.expect) page.prose(`${indent}Expect: `, step.expect);
  page.gap();
}

/** Of the evidence of `folded` findings, only that is given which the engineer added lines to. */
function writeFolded(page: Page, report: CaseReport, symptoms: Finding[], folded: Finding[]): void {
  for (const title of symptomTitles(symptoms, LIMITS.symptoms)) page.prose('     - ', title);
  const evidence = folded.flatMap((finding) => finding.evidence);
  for (const cited of shownEvidence(report, evidence, 0).shown) writeEvidence(page, report, cited, '     ');
}

function writeDetail(page: Page, report: CaseReport, entry: Entry): void {
  const { finding, symptoms, quoted } = entry;
  const part = (title: string): void => {
    page.gap();
    page.line(`   ${title}`, 'bold');
  };
  page.gap();
  for (const paragraph of entry.paragraphs) page.prose('   ', paragraph);
  if (finding.stateEvidence) writeCited(page, '   ', finding.stateReason, finding.stateEvidence, 'dim');
  else if (finding.stateReason) page.prose('   ', finding.stateReason, 'dim');
  if (finding.affected.length > 1) page.prose('   Affects: ', say.listOf(finding.affected, 8));

  if (finding.chain?.length) part(state.CHAIN_TITLE);
  for (const [index, link] of (finding.chain ?? []).entries())
    writeCited(page, index === 0 ? '        ' : '     -> ', state.chainStepOf(link), link.evidence);

  if (symptoms.length > 0) part('Explains');
  writeFolded(page, report, symptoms, symptoms);

  const { shown, own } = evidenceOf(report, entry, LIMITS.evidence);
  if (shown.length > 0) part(say.evidenceTitle(finding, shown.length));
  if (quoted.length > 0) page.line(`     ${QUOTED}`, 'dim');
  for (const evidence of quoted) page.line(`       ${say.citationOf(evidence)}`, 'dim');
  for (const evidence of own) writeEvidence(page, report, evidence, '     ');

  if (finding.steps.length > 0) part('Steps');
  if (finding.steps.length > 0 && finding.platform !== undefined) page.prose('     ', say.platformNote(finding), 'dim');
  for (const { heading, opensChoice, steps } of stepRuns(finding.steps)) {
    if (opensChoice) page.prose('     ', say.ROUTES_NOTE, 'yellow');
    if (heading) page.prose('     ', heading, 'bold');
    for (const { number, step } of steps) writeStep(page, number, step);
  }
  for (const { title, url } of finding.references) page.prose('   See: ', `${title} ${url}`, 'dim');
}

function writeStory(page: Page, report: CaseReport, entry: Entry): void {
  const { number, finding, symptoms, brief } = entry;
  const seen = say.seenOf(finding.occurrences, finding.firstSeen, finding.lastSeen);
  page.gap();
  page.prose(`${number}. `, finding.title, 'bold');
  page.prose(
    '   ',
    [say.statusLineOf(finding), seen].filter(Boolean).join(' · '),
    brief ? 'dim' : SEVERITY_STYLES[finding.severity],
  );
  page.prose('   ', `${finding.subject} · ${finding.rule}`, 'dim');
  for (const remark of [entry.lostCause, ...entry.remarks]) if (remark) page.prose('   ', remark);
  if (!brief) return writeDetail(page, report, entry);
  const shown = finding.stateEvidence ?? finding.evidence[0];
  page.prose('   ', [finding.stateReason, shown && `See ${say.placeOf(shown)}`].filter(Boolean).join(' '), 'dim');
  writeFolded(page, report, symptoms, [finding, ...symptoms]);
}

function writeArticles(page: Page, report: CaseReport): void {
  if (report.articles.length > 0) page.heading(articlesTitle(report), ARTICLES_NOTE);
  for (const [index, article] of report.articles.entries()) {
    const { key, source, quote, evidence } = article;
    page.gap();
    page.prose('- ', articleName(article), 'bold');
    for (const fact of [source, articleFinding(report, article)]) if (fact) page.prose('  ', fact, 'dim');
    if (quote) page.line('  The article quotes:', 'dim');
    if (quote) page.line(`  | ${brief(say.oneLine(quote), LIMITS.evidenceWidth)}`);
    for (const cited of evidence.slice(0, 1)) writeEvidence(page, report, cited, '  ');
    if (quote && index >= LIMITS.resolutions) page.line(`  Read it with: bundlescope articles show ${key}`, 'dim');
    for (const [title, passages] of index < LIMITS.resolutions ? articleParts(article) : []) {
      page.gap();
      page.line(`  ${title}`, 'bold');
      for (const { type, text } of passages) {
        if (type === 'code') page.command(text, '      ');
        else page.prose('    ', text, type === 'heading' ? 'bold' : 'plain');
      }
    }
  }
}

function writeRemainder(page: Page, report: CaseReport): void {
  const notes = generalNotes(report, { unexplained: LIMITS.unexplained, symptoms: false });
  if (notes.length > 0) page.heading('Engineer’s notes');
  for (const paragraph of notes.flatMap((note) => note.split(/\n+/))) page.prose('  ', paragraph);

  if (report.pins?.length) page.heading('Pinned lines');
  for (const pin of report.pins ?? []) {
    writeEvidence(page, report, pin, '  ');
    if (pin.comment) page.prose('  Note: ', pin.comment);
  }

  if (report.unexplained.length > 0)
    page.heading(say.unexplainedTitle(report, LIMITS.unexplained), say.UNEXPLAINED_NOTE);
  for (const unexplained of report.unexplained.slice(0, LIMITS.unexplained)) {
    const { id, pattern, text = pattern, count, firstSeen, lastSeen, evidence, before = [] } = unexplained;
    page.prose('  - ', brief(text, 300));
    for (const line of before) page.prose('    ', say.beforeIt(line));
    for (const fact of [say.seenOf(count, firstSeen, lastSeen), evidence[0] && say.placeOf(evidence[0])]) {
      if (fact) page.line(`    ${fact}`, 'dim');
    }
    for (const remark of remarksOn(report, { id })) page.prose('    ', remark);
  }

  const alerts = say.alertsOf(report, LIMITS.list);
  if (alerts.lines.length > 0) page.heading(alerts.title, say.ALERTS_NOTE);
  page.list(alerts.lines);

  if (report.notChecked.length > 0) {
    page.heading('Not checked', say.NOT_CHECKED_NOTE);
    for (const missing of missingInputs(report)) page.prose('  - ', missing);
    page.gap();
    page.line(say.COLLECT_NOTE);
    page.command(collectScript(report), '');
  }
  if (report.skipped.length > 0) page.heading(`Skipped files (${report.skipped.length})`);
  page.list(skippedFiles(report));
}

function writeBlock(page: Page, block: Block): void {
  switch (block.type) {
    case 'title':
    case 'route':
      return page.prose('  ', block.text, 'bold');
    case 'text':
      return page.prose('  ', block.text);
    case 'warning':
      return page.prose('  ', block.text, 'yellow');
    case 'list':
      return page.list(block.items);
    case 'line':
      page.line(`  ${block.place}`, 'dim');
      return page.line(`  | ${block.text}`);
    case 'step':
      return writeStep(page, block.number, block.step);
    case 'plan':
      return page.prose(`${block.number}. `.padStart(8), planOf(block.step));
  }
}

function writeFacts(page: Page, facts: Layout['facts']): void {
  for (const [label, value] of facts) page.prose(label.padEnd(13), value, label === 'Bundle' ? 'bold' : 'dim');
}

function writeFirstPage(page: Page, { first, outline }: Layout): void {
  writeFacts(page, first.facts);
  if (outline.incomplete) {
    page.gap();
    page.prose('!! INCOMPLETE: ', INCOMPLETE_NOTE, 'red');
  }
  for (const { title, blocks } of first.parts) {
    page.heading(title);
    for (const block of blocks) writeBlock(page, block);
  }
}

export function renderText(
  whole: CaseReport,
  { color = false, width = 100 }: { color?: boolean; width?: number },
): string {
  const page = new Page(color, width);
  const layout = layoutOf(whole);
  const { outline, rest: report } = layout;
  const { headline, incomplete, otherNotices } = outline;
  const unmatched = say.unmatchedOf(report);
  const tally = say.oneLine(`${outline.tally} ${patternsLeftOut(report)}`);
  writeFirstPage(page, layout);
  page.heading(`==== ${APPENDIX} ====`);
  writeFacts(page, layout.facts);
  if (incomplete?.length) page.heading(NOT_READ);
  page.list(incomplete ?? []);
  writeState(page, report, outline);
  page.gap();
  if (tally) page.prose('', tally, 'bold');
  for (const { title, entries } of layout.sections) {
    page.heading(title);
    for (const entry of entries) writeStory(page, report, entry);
  }
  writeArticles(page, report);
  writeRemainder(page, report);
  if (otherNotices.length > 0) page.heading('Notices');
  page.list(otherNotices);

  // A terminal shows the end of a long report first.
  page.gap();
  if (incomplete) page.prose('!! ', 'The input was incomplete.', 'red');
  if (unmatched) page.prose('', unmatched, 'yellow');
  if (headline) page.prose(`Start with ${headline.number}: `, headline.finding.title, 'bold');
  else if (report.articles[0]) page.prose('Start with the article: ', articleName(report.articles[0]), 'bold');
  page.prose('', `${say.coverageOf(report)} ${say.redactionOf(report)}`, 'dim');
  return `${page.lines.join('\n')}\n`;
}
