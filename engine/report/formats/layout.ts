import type { Evidence, Finding } from '../../model/index.ts';
import type { CaseReport } from '../case-report.ts';
import { surroundingsOf } from './excerpts.ts';
import { type FirstPage, firstPageOf } from './first-page/page.ts';
import { type CauseTree, lostCauseOf, type Outline, outlineOf, remarksOn } from './outline.ts';
import { headerOf, paragraphsOf, placeOf } from './wording.ts';

/** A story as the appendix tells it: its finding lacks the steps that stand elsewhere. */
export interface Entry extends CauseTree {
  brief: boolean;
  lostCause: string;
  remarks: string[];
  /** Its cause and impact, or where they stand, and where its steps do. */
  paragraphs: string[];
  /** The lines that the first page quotes whole. Only their full places are left to give. */
  quoted: Evidence[];
}

/** A report for people: one page, then an appendix that does not say the same again. */
export interface Layout {
  first: FirstPage;
  outline: Outline;
  facts: FirstPage['facts'];
  sections: { title: string; entries: Entry[] }[];
  /** The report without the pinned lines and the resolution that stand elsewhere. */
  rest: CaseReport;
}

export const APPENDIX = 'Appendix';
export const NOT_READ = 'Not read';
export const QUOTED = 'Quoted on the first page:';

const cites = ({ engineer, evidence }: Finding, pin: { file: string; line: number }): boolean =>
  engineer?.wrote === true && evidence.some(({ file, line }) => file === pin.file && line === pin.line);

export function layoutOf(report: CaseReport): Layout {
  const outline = outlineOf(report);
  const first = firstPageOf(report, outline);
  const pins = new Set(report.pins);
  const tellers = new Map<string, number>();
  /** The number of an earlier finding that says the very same. */
  const earlier = (said: unknown, number: number): number | undefined => {
    const key = JSON.stringify(said);
    const teller = tellers.get(key);
    tellers.set(key, teller ?? number);
    return teller;
  };

  function entryOf(story: CauseTree, isBrief: boolean): Entry {
    const { finding, number } = story;
    const { cause, impact, steps, platform, pack, engineer } = finding;
    const whole = story === outline.headline ? first.whole : undefined;
    // Nothing that the engineer wrote is folded away.
    const brief = isBrief && !engineer?.wrote;
    const sameCause = cause === '' ? undefined : earlier(cause, number);
    const sameSteps = brief || steps.length === 0 ? undefined : earlier([steps, platform, pack], number);
    const above = [whole?.cause && 'cause', whole?.steps && steps.length > 0 && 'steps'].filter(Boolean);
    const pointers = [
      above.length > 0 && `The first page shows its ${above.join(' and ')}.`,
      sameCause && `Its cause is the same as in finding ${sameCause}.`,
      sameSteps && `Its steps are the same as in finding ${sameSteps}.`,
    ];
    const comments = [...pins].filter((pin) => cites(finding, pin) && pins.delete(pin) && pin.comment);
    return {
      ...story,
      finding: whole?.steps || sameSteps ? { ...finding, steps: [] } : finding,
      brief,
      lostCause: lostCauseOf(report, finding),
      remarks: [...remarksOn(report, finding), ...comments.map((pin) => `On ${placeOf(pin)}: ${pin.comment}`)],
      paragraphs: [
        ...(whole?.cause || sameCause ? [] : engineer?.wrote ? paragraphsOf(cause) : [cause]),
        ...(impact && !whole?.impact ? paragraphsOf(`Impact: ${impact}`) : []),
        pointers.filter(Boolean).join(' '),
      ].filter(Boolean),
      quoted: whole?.lines.filter((cited) => !surroundingsOf(report, cited)) ?? [],
    };
  }

  const sections = outline.sections.map(({ title, brief, stories }) => ({
    title,
    entries: stories.map((story) => entryOf(story, brief)),
  }));
  const details = report.case && first.whole.resolution ? { ...report.case, resolution: '' } : report.case;
  return {
    first,
    outline,
    facts: headerOf(report).filter(([label, value]) => !first.facts.some((it) => it[0] === label && it[1] === value)),
    sections,
    rest: { ...report, case: details, pins: [...pins] },
  };
}
