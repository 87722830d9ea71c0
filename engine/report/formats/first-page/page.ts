import type { Evidence } from '../../../model/index.ts';
import type { CaseReport } from '../../case-report.ts';
import type { CauseTree, Outline } from '../outline.ts';
import { headerOf } from '../wording.ts';
import { type Block, fitted, HEADING_ROWS, heightOf, PAGE_ROWS, rowsOf, WIDTHS } from './blocks.ts';
import { fixByPointer, fixInOutline, fixInWords, openingSteps, wholeFix } from './fix.ts';
import {
  causeOf,
  conclusionOf,
  impactOf,
  impactRows,
  nextOf,
  type PartLimits,
  proofLines,
  proofOf,
  prose,
} from './parts.ts';

/** The one page that a customer reads. */
export interface FirstPage {
  heading: string;
  facts: [label: string, value: string][];
  parts: { title: string; blocks: Block[] }[];
  /** Its height in print, at most. */
  rows: number;
  /** What it gives in full, so that the appendix need not. */
  whole: { cause: boolean; impact: boolean; steps: boolean; resolution: boolean; lines: Evidence[] };
}

const FACTS = ['Case', 'Customer', 'Bundle', 'Collected', 'Products'];
const INCOMPLETE_ROWS = 3.5;

const ROOMY: PartLimits = { prose: 8, items: 4, lines: 3, lineRows: 3 };
const CLOSE: PartLimits = { prose: 6, items: 3, lines: 2, lineRows: 2 };
const SNUG: PartLimits = { prose: 6, items: 2, lines: 1, lineRows: 3 };
const LEAN: PartLimits = { ...SNUG, items: 1 };
const TIGHT: PartLimits = { prose: 3, items: 1, lines: 1, lineRows: 2 };
/** With the shortest fix, this fits whatever the report holds. */
const BARE: PartLimits = { ...TIGHT, prose: 2 };

/** Best first. The fix gives way before the other parts are cut to the bone. */
function* choicesFor(story: CauseTree): Generator<[PartLimits, fix: Block[], isWhole: boolean]> {
  for (const room of [ROOMY, CLOSE]) yield [room, wholeFix(story), true];
  if (!story.finding.steps.some(({ command }) => command))
    for (const room of [SNUG, LEAN]) yield [room, wholeFix(story), true];
  else for (const room of [ROOMY, CLOSE, SNUG, LEAN]) yield [room, fixInWords(story), false];
  if (story.finding.steps.length === 0) return yield [BARE, wholeFix(story), true];
  for (const rooms of [[ROOMY, CLOSE], [SNUG], [TIGHT]])
    for (let count = Math.min(openingSteps(story), 6); count >= 0; count--)
      for (const room of rooms) yield [room, fixInOutline(story, count), false];
  yield [BARE, fixByPointer(story), false];
}

export function firstPageOf(report: CaseReport, outline: Outline): FirstPage {
  const { headline, incomplete } = outline;
  const facts = headerOf(report).flatMap(([label, value]): FirstPage['facts'] =>
    FACTS.includes(label) ? [[label, fitted(value, label === 'Bundle' ? 2 : 1, WIDTHS.fact)]] : [],
  );
  const named = report.case ? [`Case ${report.case.id}`, report.case.customer] : [report.bundle.name];
  const heading = fitted(named.filter(Boolean).join(' · '), 2, WIDTHS.heading);
  const factRows = 2 + rowsOf(new Map(facts).get('Bundle') ?? '', WIDTHS.fact);
  const above = 1.5 + 1.25 * rowsOf(heading, WIDTHS.heading) + factRows + (incomplete ? INCOMPLETE_ROWS : 0);

  function pageOf(room: PartLimits, fix: Block[], hasSteps: boolean): FirstPage {
    const finding = headline?.finding;
    const resolution = prose(report.case?.resolution ? `Resolution: ${report.case.resolution}` : '', room.items);
    const parts = [
      { title: 'Conclusion', blocks: conclusionOf(report, outline, room) },
      { title: 'Impact', blocks: impactOf(report, outline, room) },
      { title: 'Proof', blocks: proofOf(report, outline, room) },
      { title: 'Fix', blocks: [...resolution.blocks, ...fix] },
    ];
    return {
      heading,
      facts,
      parts,
      rows: parts.reduce((rows, { blocks }) => rows + HEADING_ROWS + heightOf(blocks), above),
      whole: {
        cause: prose(finding ? causeOf(finding) : '', room.prose).isWhole,
        impact: prose(finding?.impact ?? '', impactRows(room)).isWhole,
        steps: hasSteps,
        resolution: resolution.isWhole,
        lines: (finding ? proofLines(finding, room) : []).flatMap((it) =>
          it.text === it.cited.text.trim() ? it.cited : [],
        ),
      },
    };
  }

  const next = report.case?.resolution ? [] : nextOf(report);
  const choices = headline ? choicesFor(headline) : [ROOMY, BARE].map((room) => [room, next, false] as const);
  let page!: FirstPage;
  for (const [room, fix, isWhole] of choices) {
    page = pageOf(room, fix, isWhole);
    if (page.rows <= PAGE_ROWS) break;
  }
  return page;
}
