import { describeBundle, diagnosisOf, findBundle } from '../../library/bundles.ts';
import { traceOf } from '../../library/trace.ts';
import { type Analysis, STATE_NAMES, type StoredFinding } from '../../model/index.ts';
import { Lookup } from '../carry-over/lookup.ts';
import { successorsOf } from '../carry-over/successors.ts';
import type { EngineContext } from '../context.ts';
import type { Change } from './types.ts';

const MOST_OF_A_TYPE = 8;
const LONGEST_PATTERN = 200;

/** What a stored bundle's diagnosis says at one moment. */
interface CurrentFindings {
  analysis: Analysis;
  headline: string | null;
  outOfDate: boolean;
}

function currentFindingsOf(context: EngineContext, bundle: string): CurrentFindings {
  const { library } = context;
  const { id, headline, outOfDate } = describeBundle(library, findBundle(library, bundle), context.knowledge().version);
  const isFailure = headline !== null && (headline.state !== 'resolved' || headline.engineer?.headline);
  return { analysis: diagnosisOf(library, id), headline: isFailure ? headline.title : null, outOfDate };
}

/** Each later finding's earlier self. An id changes when a file tells the cluster's name, or gathers more objects. */
function earlierSelves(before: Analysis, after: Analysis): Map<string, StoredFinding> {
  const laterIds = new Set(after.findings.map(({ id }) => id));
  const selves = new Map(before.findings.flatMap((it) => (laterIds.has(it.id) ? [[it.id, it] as const] : [])));
  const lookup = new Lookup(after);
  for (const old of before.findings.filter(({ id }) => !laterIds.has(id))) {
    const same = successorsOf(traceOf(old), lookup).find(({ id, rule }) => rule === old.rule && !selves.has(id));
    if (same) selves.set(same.id, old);
  }
  return selves;
}

function differencesOf(old: StoredFinding, now: StoredFinding): string[] {
  const role = ({ causedBy }: StoredFinding): string => (causedBy === null ? 'a cause' : 'a symptom');
  const affected = ({ affected: { length } }: StoredFinding): string => `${length} affected`;
  const aspects: ((finding: StoredFinding) => string)[] = [
    ({ state }) => STATE_NAMES[state],
    ({ severity }) => severity,
    ({ confidence }) => confidence,
    role,
    affected,
  ];
  return aspects.flatMap((of) => (of(old) === of(now) ? [] : `was ${of(old)}, now ${of(now)}`));
}

function firstFew(changes: Change[]): Change[] {
  const [first] = changes;
  if (!first || changes.length <= MOST_OF_A_TYPE + 1) return changes;
  return [
    ...changes.slice(0, MOST_OF_A_TYPE),
    { type: first.type, text: `and ${changes.length - MOST_OF_A_TYPE} more` },
  ];
}

function findingChanges(before: Analysis, after: Analysis): Change[] {
  const selves = earlierSelves(before, after);
  const kept = new Set(selves.values());
  const added = after.findings
    .filter(({ id }) => !selves.has(id))
    .map(({ id, title, state }): Change => {
      return { type: 'new', text: state === 'active' ? title : `${title} (${STATE_NAMES[state]})`, finding: id };
    });
  const changed = after.findings.flatMap((now): Change[] => {
    const differences = differencesOf(selves.get(now.id) ?? now, now);
    if (differences.length === 0) return [];
    return [{ type: 'changed', text: `${now.title} (${differences.join('; ')})`, finding: now.id }];
  });
  const gone = before.findings
    .filter((it) => !kept.has(it))
    .map(({ title }): Change => ({ type: 'gone', text: title }));
  return [added, changed, gone].flatMap(firstFew);
}

/** Only those that the added files hold: another may merely have moved up into the list. */
function newPatterns(before: Analysis, after: Analysis, earlierFiles: ReadonlySet<string>): Change[] {
  const known = new Set(before.unexplained.map(({ id }) => id));
  return after.unexplained
    .filter(({ id, evidence }) => !known.has(id) && evidence.some(({ file }) => !earlierFiles.has(file)))
    .map(({ id, pattern }) => ({ type: 'unexplained', text: pattern.slice(0, LONGEST_PATTERN), pattern: id }));
}

function changesBetween(before: CurrentFindings, after: CurrentFindings, earlierFiles: ReadonlySet<string>): Change[] {
  const [old, now] = [before.analysis, after.analysis];
  const notes = (...texts: (string | false)[]): Change[] =>
    texts.flatMap((text) => (text ? { type: 'note', text } : []));
  const ofFindings = findingChanges(old, now);
  const was = before.headline === null ? 'there was none' : `was: ${before.headline}`;
  const headline: Change[] =
    before.headline === after.headline
      ? []
      : [{ type: 'headline', text: `${after.headline ?? 'No known failure found'} (${was})` }];
  const counts = new Map(old.findings.map(({ id, occurrences }) => [id, occurrences]));
  const seenMore = now.findings.filter(({ id, occurrences }) => occurrences > (counts.get(id) ?? Infinity)).length;
  const isSame = ofFindings.length + headline.length === 0;
  return [
    ...headline,
    ...ofFindings,
    ...firstFew(newPatterns(old, now, earlierFiles)),
    ...notes(
      isSame && 'No finding changed.',
      seenMore > 0 && `There is more evidence for ${seenMore === 1 ? 'one finding' : `${seenMore} findings`}.`,
      !isSame && headline.length === 0 && after.headline !== null && 'The headline is the same.',
      !isSame && before.outOfDate && 'The rules or articles were newer too, which may explain some of this.',
      old.bundle.complete !== now.bundle.complete &&
        (now.bundle.complete
          ? 'The bundle is complete now.'
          : 'The bundle is incomplete now: a part could not be read.'),
    ),
  ];
}

/** Does something to a stored bundle, and tells what that changed in its diagnosis, or that it changed nothing. */
export async function withChanges<T>(
  context: EngineContext,
  bundle: string,
  work: (id: string) => Promise<T>,
): Promise<{ result: T; changes: Change[] }> {
  const before = currentFindingsOf(context, bundle);
  const { id } = before.analysis.bundle;
  // A file that takes the place of a cut copy has the same path and another size.
  const sizes = (): Map<string, number> =>
    new Map(
      context
        .store(id)
        .files()
        .map(({ path, size }) => [path, size]),
    );
  const earlier = sizes();
  context.closeStore(id);
  const result = await work(id);
  const unchanged = [...sizes()].flatMap(([path, size]) => (earlier.get(path) === size ? path : []));
  return { result, changes: changesBetween(before, currentFindingsOf(context, id), new Set(unchanged)) };
}
