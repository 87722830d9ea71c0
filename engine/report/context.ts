import type { Evidence } from '../model/index.ts';
import { maskLines } from '../redact/lines.ts';
import type { BundleStore } from '../store/store.ts';
import type { CaseReport, ContextRequest, Surroundings } from './case-report.ts';
import { byNewContent } from './leading-evidence.ts';

const CONTEXT_WIDTH = 200;
/** Masking a neighbour of this length would cost more than its first words tell. */
const MAX_LINE_LENGTH = 200_000;
const LEADING = { root: 6, symptom: 1 };

type Place = Pick<Evidence, 'file' | 'line'>;

const keyOf = ({ file, line }: Place): string => `${line} ${file}`;

/** Cut between words, since half a host name would no longer be recognised as one. */
function shortened(line: string): string {
  if (line.length <= CONTEXT_WIDTH) return line;
  return `${/^.*[\s,;"{}]/s.exec(line.slice(0, CONTEXT_WIDTH))?.[0] ?? ''}…`;
}

/** Only lines that the report cites, so that leaving a finding out leaves out the lines around its evidence. */
function placesOf({ findings, pins = [] }: CaseReport, around: Place[] | undefined): Place[] {
  const cited = findings.flatMap(({ evidence, causedBy }) =>
    around ? evidence : byNewContent(evidence, causedBy === null ? LEADING.root : LEADING.symptom).leading,
  );
  const wanted = around && new Set(around.map(keyOf));
  const places = new Map([...cited, ...pins].map((place) => [keyOf(place), place]));
  return [...places].flatMap(([key, place]) => (!wanted || wanted.has(key) ? place : []));
}

export function contextOf(store: BundleStore, report: CaseReport, request: ContextRequest): Surroundings[] {
  const lineCounts = new Map(store.files().map(({ path, lines }) => [path, lines]));
  const mask = store.masker();
  return placesOf(report, request.around).flatMap(({ file, line }) => {
    if (line < 1 || line > (lineCounts.get(file) ?? 0)) return [];
    const [first, last] = [Math.max(1, line - request.lines), line + request.lines];
    if (store.lines(file, first, last).some(({ length }) => length > MAX_LINE_LENGTH)) return [];
    const lines = maskLines(store.textFile(file), first, last, mask).map((text) => shortened(text));
    const indent = /^ */.exec(lines[line - first] ?? '')?.[0].length ?? 0;
    return [{ file, line, indent, before: lines.slice(0, line - first), after: lines.slice(line - first + 1) }];
  });
}
