import { type Line, memberOf, membersOf, type Trace } from '../../library/trace.ts';
import { labelOf, type ObjectRef } from '../../model/index.ts';
import { patternOf } from '../../read/logs/pattern.ts';
import type { PatternsAt } from './line-patterns.ts';
import type { Known, Lookup } from './lookup.ts';

interface Similarity {
  rule: boolean;
  /** The same rule says the same of the same thing. */
  words: boolean;
  lines: boolean;
  files: boolean;
  /** It was already there as a finding of its own. */
  beside: boolean;
}

const samePlace = (a: Line, b: Line): boolean => a.file === b.file && a.line === b.line;

/** A whole list of objects may be on one line, so without an object in common the text must agree too. */
const sameQuote = (a: Line, b: Line): boolean =>
  samePlace(a, b) && (a.text.includes(b.text) || b.text.includes(a.text));

const share = (a: Trace, b: Trace, same: typeof samePlace): boolean =>
  a.lines.some((line) => b.lines.some((other) => same(line, other)));

const placesOf = ({ lines }: Trace): string => lines.map(({ file, line }) => `${file}:${line}`).join();

function similarityOf(old: Trace, found: Trace): Similarity {
  const rule = old.rule === found.rule;
  // A title ends with the name of its cluster once a bundle is known to hold several.
  const title = old.title === found.title || found.title.startsWith(`${old.title} (`);
  const ofItsRule = old.beside.filter((it) => it.rule === found.rule);
  return {
    rule,
    words: rule && (title || (old.subject === found.subject && ofItsRule.length === 0)),
    lines: share(old, found, samePlace),
    files: share(old, found, (a, b) => a.file === b.file),
    beside: rule ? !title && ofItsRule.some((it) => it.title === found.title) : ofItsRule.length > 0,
  };
}

/** Best first. Of the findings about one object, only those of the best kind that is present succeed. */
const KINDS: ((it: Similarity) => boolean)[] = [
  (it) => it.words && it.lines,
  (it) => it.words && it.files,
  (it) => it.rule && it.lines && !it.beside,
  (it) => it.lines && !it.beside,
  (it) => it.rule && !it.beside,
  (it) => it.lines,
  (it) => !it.beside,
];

function withoutSymptoms(findings: Known[]): Known[] {
  const ids = new Set<string | null>(findings.map(({ id }) => id));
  return findings.filter(({ causedBy }) => !ids.has(causedBy));
}

function byObjects(old: Trace, now: Lookup): Known[] {
  const similarities = new Map<Known, Similarity>();
  const like = (found: Known): Similarity =>
    similarities.get(found) ?? (similarities.set(found, similarityOf(old, found)).get(found) as Similarity);
  return membersOf(old.objects).flatMap((member) => {
    const candidates = now.about(member);
    const clusters = [...new Set(candidates.map((it) => it.member.cluster))].map((cluster) =>
      candidates.filter((it) => it.member.cluster === cluster).map(({ finding }) => finding),
    );
    // A namesake in a cluster whose files it never cited is another object.
    const cited = clusters.filter((findings) => findings.some((it) => like(it).files));
    const isAnywhere = cited.length === 0 && (old.lines.length === 0 || clusters.length === 1);
    return (isAnywhere ? clusters : cited).flatMap((findings) => {
      const kind = KINDS.find((fits) => findings.some((it) => fits(like(it))));
      return kind ? withoutSymptoms(findings.filter((it) => kind(like(it)))) : [];
    });
  });
}

/** The findings of one rule on different objects often cite one line, such as the API server's version. */
function byLines(old: Trace, now: Lookup): Known[] {
  const citing = now.findings.filter((it) => share(old, it, sameQuote));
  const same = citing.filter((it) => similarityOf(old, it).words);
  return same.length > 0 ? same : withoutSymptoms(citing.filter(({ rule }) => rule !== old.rule));
}

/**
 * A pattern is followed by its lines, since its id and its text change with how patterns are formed and masked. It
 * quotes only its first and last line, while what stands for it may quote any other.
 */
export function successorsOfPattern(old: Trace, now: Lookup, patternsAt: PatternsAt): Known[] {
  const ids = new Set(patternsAt(old.lines));
  const same = now.patterns.filter((it) => ids.has(it.id) || share(old, it, samePlace));
  const isOfIt = (line: Line): boolean =>
    old.lines.some((it) => samePlace(it, line)) || patternOf(line.text) === old.title;
  const cites = ({ lines }: Known): boolean =>
    lines.some(isOfIt) || (ids.size > 0 && patternsAt(lines).some((id) => ids.has(id)));
  return same.length > 0 ? same : withoutSymptoms(now.findings.filter(cites));
}

/** What stands for an earlier finding in an analysis that lacks its id, in that analysis's order. */
export function successorsOf(old: Trace, now: Lookup): Known[] {
  const found = new Set(byObjects(old, now));
  return found.size > 0 ? now.findings.filter((it) => found.has(it)) : byLines(old, now);
}

/** The members of `found` that `old` was not about. */
export function addedMembers(old: Trace, found: Trace): ObjectRef[] {
  const had = new Set(old.objects.map((it) => labelOf(memberOf(it))));
  return membersOf(found.objects).filter((it) => !had.has(labelOf(it)));
}

/** Whether only the id has changed, so that a verdict on the one is a verdict on the other. */
export function isSameClaim(old: Trace, found: Trace): boolean {
  if (old.rule === null) return found.rule === null && placesOf(old) === placesOf(found);
  const { rule, words, lines } = similarityOf(old, found);
  // A gathered finding takes its words from whichever member ranks first.
  const citesAll = old.lines.every((line) => found.lines.some((other) => samePlace(line, other)));
  const isReordered = rule && citesAll && membersOf(old.objects).length > 1;
  const podsOf = ({ objects }: Trace): string[] => objects.filter(({ kind }) => kind === 'Pod').map(labelOf);
  const pods = new Set(podsOf(old));
  const hasOtherPods = pods.size > 0 && podsOf(found).some((pod) => !pods.has(pod));
  return (
    (words || isReordered) &&
    lines &&
    !hasOtherPods &&
    addedMembers(old, found).length + addedMembers(found, old).length === 0
  );
}
