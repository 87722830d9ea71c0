import { indexFindings } from '../../library/analysis-rows.ts';
import { pinAsText } from '../../library/annotations.ts';
import { analysisOf } from '../../library/bundles.ts';
import { mergeDecisions } from '../../library/decisions/merge.ts';
import { linesAfter } from '../../library/decisions/store.ts';
import { checkedFinding } from '../../library/decisions/words.ts';
import { lineMaskedAgain } from '../../library/masked-again.ts';
import { mergeAnnotations } from '../../library/merge-annotations.ts';
import { MARKS, removalsOf } from '../../library/removals.ts';
import { type Trace, traceOf } from '../../library/trace.ts';
import { followFindings, setAsideId } from '../carry-over/follow.ts';
import { addedMembers } from '../carry-over/successors.ts';
import type { EngineContext } from '../context.ts';
import type { ManifestBundle } from './manifest.ts';
import { recallTraces } from './recall.ts';

/**
 * Brings a case file's notes, pins, verdicts and decisions to the analysis that the library has. `moves` renames its files,
 * and `leftOut` are those that were not imported. Gives what the user must be told.
 */
export function takeAnnotations(
  context: EngineContext,
  bundle: ManifestBundle,
  { moves, leftOut }: { moves: ReadonlyMap<string, string>; leftOut: ReadonlySet<string> },
): string[] {
  const { library } = context;
  const analysis = analysisOf(library, bundle.id);
  const here = <T extends { file: string }>(it: T): T => ({ ...it, file: moves.get(it.file) ?? it.file });
  const traces = bundle.traces.map((it) => ({ ...it, lines: it.lines.map(here) }));
  const traced = new Set([...traces, ...bundle.ownFindings].map(({ id }) => id));
  const untraced = [...bundle.notes, ...bundle.verdicts].flatMap(({ about }) =>
    about === null || traced.has(about) ? [] : about,
  );
  const arriving: Trace[] = [...traces, ...recallTraces(untraced, analysis, context.knowledge().rules)];

  // A finding may have the same id here and yet stand for more objects than the verdict was on.
  const verdicts = bundle.verdicts.map((verdict) => {
    const old = traces.find(({ id }) => id === verdict.about);
    const found = analysis.findings.find(({ id }) => id === verdict.about);
    if (!old || !found || addedMembers(old, traceOf(found)).length === 0) return verdict;
    arriving.push({ ...old, id: setAsideId(old) });
    return { ...verdict, about: setAsideId(old) };
  });
  const removed = removalsOf(library, bundle.id);
  const stranded = bundle.pins
    .filter((pin) => leftOut.has(pin.file) && !removed.has(MARKS.pin(pin)))
    .map((pin) => ({
      about: null,
      text: pinAsText({ ...pin, text: lineMaskedAgain(pin.text) }),
      createdAt: pin.createdAt,
    }));
  const pins = bundle.pins.filter(({ file }) => !leftOut.has(file)).map(here);
  const remarks = mergeAnnotations(library, bundle.id, { notes: [...bundle.notes, ...stranded], pins, verdicts });
  const ownFindings = bundle.ownFindings.map(({ edits, ...it }) => {
    const lines = it.lines.map((line) => ({ ...line, text: lineMaskedAgain(line.text) }));
    return { ...checkedFinding({ ...it, lines: linesAfter(lines, { gone: leftOut, moves }) }), edits };
  });
  remarks.push(...mergeDecisions(library, bundle.id, { ...bundle, ownFindings }));
  followFindings(library, analysis, { arriving });
  indexFindings(library, analysis);
  return remarks;
}
