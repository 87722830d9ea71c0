import { createHash } from 'node:crypto';
import { PatternNames } from '../../diagnose/pattern-names.ts';
import { annotationsOf, moveNotes, moveVerdict } from '../../library/annotations.ts';
import { analysisOf } from '../../library/bundles.ts';
import { decisionsOf, moveDecisions } from '../../library/decisions/store.ts';
import { earlierTraces, replaceEarlierFindings } from '../../library/earlier-findings.ts';
import type { Library } from '../../library/library.ts';
import type { Trace } from '../../library/trace.ts';
import { type Analysis, hasUnlistedPatterns } from '../../model/index.ts';
import { isPatternId, listPatterns } from '../history/patterns.ts';
import { type PatternsAt, patternsIn, withStore } from './line-patterns.ts';
import { Lookup } from './lookup.ts';
import { addedMembers, isSameClaim, successorsOf, successorsOfPattern } from './successors.ts';

function annotatedIds(library: Library, bundle: string): Set<string> {
  const { notes, verdicts } = annotationsOf(library, bundle);
  const { decisions } = decisionsOf(library, bundle);
  return new Set([...notes, ...verdicts, ...decisions].flatMap(({ about }) => about ?? []));
}

export const isAnnotated = (library: Library, bundle: string): boolean => annotatedIds(library, bundle).size > 0;

function tracesIn(library: Library, bundle: string, lookup: Lookup | undefined, arriving: Trace[] = []): Trace[] {
  const stored = earlierTraces(library, bundle);
  const known = new Map([...arriving, ...stored].map((trace) => [trace.id, trace]));
  return [...annotatedIds(library, bundle)].flatMap((id) => lookup?.trace(id) ?? known.get(id) ?? []);
}

/** Of everything that has a note, verdict or decision, whether or not it is still found. */
export function tracesOf(library: Library, bundle: string): Trace[] {
  return tracesIn(library, bundle, new Lookup(analysisOf(library, bundle)));
}

/** Whether a finding kept its id, but now also stands for objects whose own findings are gone. */
function tookInOthers(old: Trace, before: Lookup, now: Lookup): boolean {
  const found = now.get(old.id);
  if (!found) return false;
  const others = new Set(addedMembers(old, found).flatMap((member) => before.about(member).map((it) => it.finding)));
  return [...others].some(({ id }) => !now.get(id) && successorsOf(before.trace(id) as Trace, now).includes(found));
}

/** A verdict that was on fewer objects than its finding now has is put under this id, which no finding has. */
export const setAsideId = (old: Trace): string =>
  createHash('sha256').update(JSON.stringify(old)).digest('hex').slice(0, old.id.length);

function setAside(library: Library, bundle: string, old: Trace): Trace[] {
  const id = setAsideId(old);
  return moveVerdict(library, bundle, old.id, id) ? [{ ...old, id }] : [];
}

/** A case file of the first release tells nothing of a pattern but its id, under which it may no longer be shown. */
function renewLabels(library: Library, after: Analysis, traces: Trace[]): void {
  const bundle = after.bundle.id;
  const known = new Set([...after.unexplained, ...traces].map(({ id }) => id));
  withStore(library, bundle, (readStore) => {
    for (const id of annotatedIds(library, bundle)) {
      const label = isPatternId(id) && !known.has(id) && readStore((store) => new PatternNames(store).renewed(id));
      if (!label || label === id) continue;
      moveNotes(library, bundle, id, label);
      moveVerdict(library, bundle, id, label);
    }
  });
}

/** Makes room in the list for the patterns that have a note or verdict, or that have the lines of one that had. */
function listAnnotated(library: Library, after: Analysis, traces: Trace[]): void {
  const listed = new Set(after.unexplained.map(({ id }) => id));
  const ids = [...annotatedIds(library, after.bundle.id)].filter((id) => isPatternId(id) && !listed.has(id));
  if (ids.length === 0 || !hasUnlistedPatterns(after)) return;
  const lines = traces.flatMap((trace) => (ids.includes(trace.id) ? trace.lines : []));
  withStore(library, after.bundle.id, (readStore) =>
    readStore((store) => listPatterns(library, store, after, [...ids, ...patternsIn(store, lines)])),
  );
}

interface Change {
  /** The analysis that is replaced. */
  before?: Analysis;
  /** What another library knew of the findings that its notes and verdicts are on. */
  arriving?: Trace[];
}

/**
 * Takes notes, verdicts and decisions to the analysis `after`. Where only a finding's id changed, they get the new id. Otherwise
 * they keep the old one, and its trace and successors are recorded. Pins are on lines, which no analysis changes.
 */
export function followFindings(library: Library, after: Analysis, change: Change): void {
  const bundle = after.bundle.id;
  library.write(() => {
    const before = change.before && new Lookup(change.before);
    const traces = tracesIn(library, bundle, before, change.arriving);
    renewLabels(library, after, traces);
    listAnnotated(library, after, traces);
    const now = new Lookup(after);
    const gone = traces.flatMap((old) => {
      if (!now.get(old.id)) return [old];
      return before && tookInOthers(old, before, now) ? setAside(library, bundle, old) : [];
    });

    const followed = withStore(library, bundle, (readStore) => {
      const patternsAt: PatternsAt = (lines) => readStore((store) => patternsIn(store, lines)) ?? [];
      return gone.map((old) => ({
        old,
        successors: old.rule === null ? successorsOfPattern(old, now, patternsAt) : successorsOf(old, now),
      }));
    });
    for (const { old, successors } of followed) {
      const [first] = successors;
      if (first && successors.length === 1 && isSameClaim(old, first)) {
        moveNotes(library, bundle, old.id, first.id);
        moveVerdict(library, bundle, old.id, first.id);
        moveDecisions(library, bundle, old.id, first.id);
      }
    }
    const annotated = annotatedIds(library, bundle);
    replaceEarlierFindings(
      library,
      bundle,
      followed.filter(({ old }) => annotated.has(old.id)),
    );
  });
}
