import { diffFields } from '../../explore/resources/diff-fields.ts';
import { logEntry } from '../../explore/timeline/log-entry.ts';
import { isoTime, refOf, type Resource } from '../../model/index.ts';
import { repeatedProblems } from '../../pipeline/repeats/repeats.ts';
import { patternOf } from '../../read/logs/pattern.ts';
import type { StoredLog } from '../../store/log-table.ts';
import type { BundleStore } from '../../store/store.ts';
import { toEnd } from '../../workers/slices.ts';
import { excerptOf } from '../history/excerpt.ts';
import type { Comparison, ResourceChange } from './types.ts';

const MAX_RESOURCES = 500;
const MAX_FIELDS = 50;
const MAX_PATTERNS = 100;

/** These differ between any two bundles. */
const PASSING_KINDS = new Set(['Event', 'Lease', 'PodMetrics', 'NodeMetrics']);

const identityOf = ({ namespace, name, holders = [] }: Resource): string => JSON.stringify([namespace, name, holders]);

function groupByIdentity(resources: Resource[]): Map<string, Resource[]> {
  const groups = new Map<string, Resource[]>();
  for (const resource of resources)
    groups.set(identityOf(resource), [...(groups.get(identityOf(resource)) ?? []), resource]);
  return groups;
}

/** A cluster's name may come from a folder's, so it decides only between namesakes. */
function counterpart(resource: Resource, own: Resource[], others: Resource[] = []): Resource | undefined {
  const candidates = others.filter(({ group }) => group === resource.group || group === '' || resource.group === '');
  if (own.length === 1 && candidates.length === 1) return candidates[0];
  return candidates.find(({ cluster }) => cluster === resource.cluster);
}

function changesOfKind(before: Resource[], after: Resource[], mask: (text: string) => string): ResourceChange[] {
  const [old, now] = [groupByIdentity(before), groupByIdentity(after)];
  const paired = new Set<Resource>();
  const whole = (resource: Resource, change: 'added' | 'removed'): ResourceChange => ({
    ...refOf(resource),
    change,
    fields: [],
    moreFields: 0,
  });
  const changes = [...now].flatMap(([identity, resources]) =>
    resources.flatMap((resource): ResourceChange[] => {
      const earlier = counterpart(resource, resources, old.get(identity));
      if (!earlier) return [whole(resource, 'added')];
      paired.add(earlier);
      const fields = diffFields(earlier, resource, mask);
      if (fields.length === 0) return [];
      const moreFields = Math.max(0, fields.length - MAX_FIELDS);
      return [{ ...refOf(resource), change: 'changed', fields: fields.slice(0, MAX_FIELDS), moreFields }];
    }),
  );
  return [...changes, ...before.filter((it) => !paired.has(it)).map((it) => whole(it, 'removed'))];
}

/** Those in namespaces for which the other bundle has or lists the kind: what was not collected has not been removed. */
function comparable(own: BundleStore, other: BundleStore, kind: string): Resource[] {
  const listed = other.listings().filter((it) => it.kind === kind);
  const namespaces = new Set([...other.names(kind), ...listed].map(({ namespace }) => namespace || undefined));
  const isCovered = ({ namespace }: Resource): boolean =>
    !namespace || namespaces.has(namespace) || namespaces.has(undefined);
  return own.resources(kind).filter(isCovered);
}

/** Only kinds that both bundles hold. */
export function compareResources(
  before: BundleStore,
  after: BundleStore,
  isSubject: (change: ResourceChange) => boolean,
): Pick<Comparison, 'resources' | 'moreResources'> {
  const [maskBefore, maskAfter] = [before.masker(), after.masker()];
  const kinds = [...new Set(after.kinds().map(({ kind }) => kind))].filter(
    (kind) => !PASSING_KINDS.has(kind) && before.kinds().some((it) => it.kind === kind),
  );
  const changes = kinds.flatMap((kind) =>
    changesOfKind(comparable(before, after, kind), comparable(after, before, kind), (text) =>
      maskAfter(maskBefore(text)),
    ),
  );
  const weightOf = (change: ResourceChange): number => {
    if (isSubject(change)) return 0;
    if (change.change !== 'changed') return 2;
    return change.fields.some(({ field }) => !/^(status|metadata)\./.test(field)) ? 1 : 3;
  };
  const resources = changes
    .map((change) => ({ change, weight: weightOf(change) }))
    .sort((a, b) => a.weight - b.weight)
    .slice(0, MAX_RESOURCES)
    .map(({ change }) => change);
  return { resources, moreResources: changes.length - resources.length };
}

interface Tally {
  count: number;
  log: StoredLog;
  line: number;
  time: number | null;
}

function errorsByPattern(store: BundleStore): Map<number, Tally> {
  const tallies = new Map<number, Tally>();
  const repeated = toEnd(repeatedProblems(store));
  for (const log of store.logTable.all()) {
    for (const { pattern, level, line, time } of store.logTable.problems(log.id)) {
      if (level !== 'error' || repeated.get(log)?.has(line)) continue;
      const tally = tallies.get(pattern);
      if (tally) tally.count++;
      else tallies.set(pattern, { count: 1, log, line, time });
    }
  }
  return tallies;
}

export function newPatterns(before: BundleStore, after: BundleStore): Pick<Comparison, 'patterns' | 'morePatterns'> {
  const known = errorsByPattern(before);
  const fresh = [...errorsByPattern(after)].filter(([id]) => !known.has(id)).sort(([, a], [, b]) => b.count - a.count);
  const patterns = fresh.slice(0, MAX_PATTERNS).map(([, { count, log, line, time }]) => {
    const { file } = log;
    // Made again from masked text: in a stored pattern, the wording that marks a secret may be gone.
    const pattern = patternOf(logEntry(after, log, line).text);
    const [text = ''] = excerptOf(after, { file, line, around: 0, near: pattern }).lines;
    return { pattern, count, evidence: { file, line, text, time: isoTime(time) } };
  });
  return { patterns, morePatterns: fresh.length - patterns.length };
}
