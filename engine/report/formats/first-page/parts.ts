import type { Confidence, Evidence, Finding } from '../../../model/index.ts';
import type { CaseReport } from '../../case-report.ts';
import { byNewContent } from '../../leading-evidence.ts';
import { findingsLeftOut, missingInputs, type Outline, type CauseTree, worstFirst } from '../outline.ts';
import { objectOf, readyOf } from '../state.ts';
import * as say from '../wording.ts';
import { type Block, fitted, fittedCode, heightOf, listed, rowsOf, said, WIDTHS } from './blocks.ts';

/** How much each part may say: rows of prose, items of a list, and quoted lines with the rows of each. */
export interface PartLimits {
  prose: number;
  items: number;
  lines: number;
  lineRows: number;
}

const CERTAINTY: Record<Confidence, string> = {
  confirmed: 'The bundle proves this.',
  likely: 'This is likely, but the bundle does not prove it.',
  possible: 'This is only a possibility: the evidence fits other causes too. Check before you change anything.',
};
const OWN_CERTAINTY: Record<Confidence, string> = {
  confirmed: 'This is the engineer’s own conclusion.',
  likely: 'This is the engineer’s own conclusion. They think it is likely, but not proven.',
  possible: 'This is the engineer’s own conclusion. They think it is possible, but not proven.',
};

const sentences = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join(' ');

/** As many whole sentences as there is room for. */
export function prose(text: string, rows: number): { blocks: Block[]; isWhole: boolean } {
  const blocksOf = (it: string): Block[] => say.paragraphsOf(it).flatMap((paragraph) => said(paragraph));
  const fits = (it: string): boolean => it.length < 200 * rows && heightOf(blocksOf(it)) <= rows + 0.5;
  if (fits(text)) return { blocks: blocksOf(text), isWhole: true };
  const ends = Array.from(text.slice(0, 200 * rows).matchAll(/[.!?](?=\s+\p{Lu})|\n/gu), ({ index }) => index + 1);
  const start = ends.map((end) => `${text.slice(0, end).trimEnd()} …`).findLast(fits);
  return { blocks: start ? blocksOf(start) : said(fitted(text, rows)), isWhole: false };
}

export function causeOf({ cause, engineer }: Finding): string {
  return engineer?.wrote ? cause : say.oneLine(cause);
}

function certaintyOf({ verdicts = [] }: CaseReport, { id, confidence, engineer }: Finding): string {
  if (engineer?.wrote) return OWN_CERTAINTY[confidence];
  const isConfirmed = verdicts.some(({ about, verdict }) => about === id && verdict === 'confirmed');
  return sentences(
    engineer?.headline && 'The engineer chose this as the conclusion.',
    isConfirmed ? 'The engineer has confirmed it.' : CERTAINTY[confidence],
  );
}

/** An engineer who cites a finding's own line has written of the same problem. */
function isRetold({ evidence }: Finding, headline: CauseTree | undefined): boolean {
  const own = headline?.finding.engineer?.wrote ? headline.finding.evidence : [];
  return evidence.some(({ file, line }) => own.some((it) => it.file === file && it.line === line));
}

function othersOf({ headline, sections }: Outline, { items }: PartLimits): Block[] {
  const marks = { active: '', latent: 'At risk: ', symptoms: 'Cause not given: ' };
  const others = sections.flatMap(({ group, stories }) =>
    group === 'active' || group === 'latent' || group === 'symptoms'
      ? stories
          .filter((it) => it !== headline && !isRetold(it.finding, headline))
          .map(({ finding }) => marks[group] + finding.title)
      : [],
  );
  if (others.length === 0) return [];
  const count = say.counted(others.length, headline ? 'other problem' : 'problem');
  const lead = `The appendix has ${count}${headline ? ', which the fix below may not solve' : ''}`;
  return items > 1 ? [...said(`${lead}:`), ...listed(others, items)] : said(`${lead}.`);
}

export function conclusionOf(report: CaseReport, outline: Outline, room: PartLimits): Block[] {
  const { headline, nothing } = outline;
  const isLapsed = report.lapsedDecisions?.some(({ kind }) => kind === 'headline');
  const cautions = said(
    sentences(
      isLapsed && 'The engineer had chosen another conclusion, which is no longer found.',
      say.unmatchedOf(report),
      findingsLeftOut(report),
    ),
  );
  if (!headline) {
    const over = outline.sections.find(({ group }) => group === 'resolved')?.stories.length;
    const earlier = over && `The appendix has ${say.counted(over, 'earlier problem')} that had already been resolved.`;
    return [{ type: 'title', text: nothing }, ...said(earlier || ''), ...othersOf(outline, room), ...cautions];
  }
  const { finding } = headline;
  return [
    ...said(!finding.engineer?.headline && nothing),
    { type: 'title', text: fitted(finding.title, room.items > 1 ? 3 : 2, WIDTHS.title) },
    ...prose(causeOf(finding), room.prose).blocks,
    ...said(certaintyOf(report, finding)),
    ...othersOf(outline, room),
    ...cautions,
  ];
}

function timingOf({ finding, symptoms }: CauseTree): string {
  const { state, firstSeen, lastSeen } = finding;
  const began = firstSeen && `It was first seen at ${say.formatTime(firstSeen)}.`;
  if (state === 'active') return sentences(began || '', 'It was active when the bundle was collected.');
  const lingers = symptoms.some((it) => it.state === 'active') && 'Some of its effects were still active.';
  if (state === 'latent') return sentences('It had not yet caused a failure, but is expected to.', lingers);
  const ended = lastSeen ? `, and was last seen at ${say.formatTime(lastSeen)}` : '';
  return sentences(`It was already resolved when the bundle was collected${ended}.`, lingers);
}

/** What suffers, each with what is wrong with it where that is known. */
function harmOf({ stateAtCollection = [] }: CaseReport, { finding, symptoms }: CauseTree): string[] {
  const ids = new Set<string | null>([finding, ...symptoms].map(({ id }) => id));
  const broken = stateAtCollection.flatMap((it) => it.broken.objects).filter((it) => ids.has(it.finding));
  const objects = new Map([
    ...(finding.chain ?? []).toReversed().map(({ object, state }) => [object, `${object}: ${state}`] as const),
    ...broken.map((it) => [it.object, `${objectOf(it)}: ${it.state}`] as const),
  ]);
  if (objects.size > 0) return [...objects.values()];
  const named = finding.affected.length > 0 ? finding.affected : finding.engineer?.wrote ? [] : [finding.subject];
  return [...named, ...worstFirst(symptoms).map(({ title }) => title)];
}

/** The counts are of the whole system, whatever the cause. */
function healthOf({ stateAtCollection = [] }: CaseReport): string {
  const counts = stateAtCollection.flatMap(({ ready }) => ready);
  const sums = [...new Set(counts.map(({ of }) => of))].map((of) => {
    const sum = (part: 'ready' | 'unknown' | 'total'): number =>
      counts.reduce((all, it) => all + (it.of === of ? it[part] : 0), 0);
    return { of, ready: sum('ready'), unknown: sum('unknown'), total: sum('total') };
  });
  const known = sums.filter(({ unknown, total }) => unknown < total);
  return known.length > 0 ? fitted(`In the whole bundle: ${known.map(readyOf).join(', ')}.`, 2) : '';
}

export const impactRows = ({ prose: rows }: PartLimits): number => Math.ceil(rows / 2);

export function impactOf(report: CaseReport, { headline }: Outline, room: PartLimits): Block[] {
  const health = healthOf(report);
  if (!headline) {
    const broken = (report.stateAtCollection ?? []).map((it) => it.broken);
    const count = broken.reduce((sum, it) => sum + it.count, 0);
    const first = broken.flatMap(({ objects }) => objects).slice(0, room.items);
    const lead = `${say.counted(count, 'object')} reported a failure${count > first.length ? ', such as' : ''}:`;
    return [
      ...said(health || 'The bundle does not show what was running, so the impact is not known.'),
      ...said(count > 0 && lead, 'warning'),
      ...listed(
        first.map((it) => `${objectOf(it)}: ${it.state}`),
        room.items,
      ),
    ];
  }
  const harm = harmOf(report, headline);
  const isShort = room.items === 1;
  const affects = isShort ? `It affects${harm.length > 1 ? ', among others' : ''}: ${harm[0]}.` : 'It affects:';
  return [
    ...prose(headline.finding.impact ?? '', impactRows(room)).blocks,
    ...said(fitted(sentences(timingOf(headline), harm.length > 0 && affects), 3)),
    ...(isShort ? [] : [...listed(harm, room.items), ...said(health)]),
  ];
}

/** The end of a path tells most, and the appendix has all of it. */
function shortPlace(cited: Evidence): string {
  const parts = cited.file.split('/');
  const places = parts.map((_, at) =>
    say.citationOf({ ...cited, file: (at > 0 ? '…/' : '') + parts.slice(at).join('/') }),
  );
  const fitting = places.find((it) => rowsOf(it, WIDTHS.indented) === 1);
  return fitting ?? say.citationOf({ ...cited, file: fitted(parts.at(-1) ?? '', 1, 24) });
}

export function proofLines(
  { evidence, title, cause }: Finding,
  { lines, lineRows }: PartLimits,
): { cited: Evidence; text: string }[] {
  const quoted = byNewContent(evidence, lines).leading.map((cited) => ({
    cited,
    text: fittedCode(cited.text, lineRows, `${title} ${cause}`),
  }));
  return quoted.filter((it) => quoted.find(({ text }) => text === it.text) === it);
}

export function proofOf(report: CaseReport, { headline }: Outline, room: PartLimits): Block[] {
  if (headline) {
    const lines = proofLines(headline.finding, room);
    if (lines.length === 0) return said('No line of the bundle is cited for this.');
    return lines.map(({ cited, text }) => ({ type: 'line', text, place: shortPlace(cited) }));
  }
  const { bundle, coverage, totals } = report;
  const { count, exact } = totals.unexplained;
  const missing = missingInputs(report).length;
  return said(
    sentences(
      `The bundle has ${say.counted(bundle.files, 'file')}.`,
      `They were enough to run ${coverage.applicable} of ${say.counted(coverage.total, 'check')}.`,
      missing > 0 && `It lacks ${say.counted(missing, 'thing')} that checks need.`,
      count > 0 &&
        `Its logs contain ${exact ? '' : 'at least '}${say.counted(count, 'kind')} of error that nothing explains. Healthy systems log errors too.`,
    ),
  );
}

/** What to do where no cause is named. */
export function nextOf(report: CaseReport): Block[] {
  const { articles, notChecked, bundle } = report;
  return [
    ...said('No fix is proposed, because no cause is named. If there is a problem:'),
    ...listed(
      [
        !bundle.complete && 'Collect the bundle again, or send the part that could not be read.',
        notChecked.length > 0 && 'Collect what is missing, with the script under “Not checked” in the appendix.',
        articles.length > 0 && `Read the ${articles.length > 1 ? 'articles' : 'article'} that the appendix lists.`,
        'Say what fails and since when, and collect a bundle while it is happening.',
      ].filter((it) => it !== false),
      4,
    ),
  ];
}
