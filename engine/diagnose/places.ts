import {
  addressesIn,
  byPlace,
  type Draft,
  type Evidence,
  keyOf,
  type ObjectRef,
  refOf,
  type StoredFinding,
} from '../model/index.ts';
import type { KnownRule } from '../rules/knowledge.ts';
import { absenceOf } from './claims.ts';
import type { StoredView } from './view.ts';

export interface Judged {
  rule: KnownRule;
  draft: Draft;
  finding: StoredFinding;
}

/** A finding, with where in the snapshot it lies. */
export interface Placed extends Judged {
  /** The objects that it is about. */
  members: ObjectRef[];
  /** The pods, workloads and nodes that logged it. */
  writers: ObjectRef[];
  /** Other objects that its messages name or are held by. */
  named: ObjectRef[];
  /** What its errors could not reach. */
  targets: ObjectRef[];
  /** What it says does not exist, where the snapshot agrees. */
  missing: ObjectRef | undefined;
  lines: Set<string>;
  clusters: Set<string | undefined>;
}

/** A document on one line has all its fields there. */
const lineKey = ({ file, line, time, text }: Evidence): string =>
  JSON.stringify([file, line, time, line === 1 ? text.slice(-30) : '']);

/** The scheduler names a node that is down only by the taint that it has for that. */
const NODE_DOWN_TAINT = /node\.kubernetes\.io\/(?:unreachable|not-ready)/;

/** Java and many database drivers say that a connection failed, and not to what. */
const CONNECTION_FAILED =
  /connection (?:refused|timed out)|connect timed out|communications link failure|(?:could not|cannot|can't|unable to|failed to) connect|no route to host/i;

export function placeOf(view: StoredView, judged: Judged): Placed {
  const { rule, draft, finding } = judged;
  const distinct = (refs: ObjectRef[]): ObjectRef[] => {
    const given = new Map(refs.map((ref) => [keyOf(ref), ref]));
    const whole = [...given.values()].map((ref) => refOf(view.find(ref) ?? ref));
    return [...new Map(whole.map((ref) => [keyOf(ref), ref])).values()];
  };
  const members = distinct(finding.about);
  const keys = new Set(members.map(keyOf));
  // Those of objects that are well again are evidence, and lead nowhere.
  const hitGroups = (draft.hitGroups ?? []).filter(
    ({ about }) => !about || keys.size === 0 || keys.has(keyOf(view.find(about) ?? about)),
  );
  const messages = hitGroups.flatMap(({ hits }) => hits.map(({ message }) => message));
  const logged = messages.filter(({ kind }) => kind === 'log');
  const writers = distinct(logged.flatMap((it) => view.snapshotOf(it.origin.cluster).writerOf(it) ?? [])).flatMap(
    // A log that is named after a workload is one of its pods'.
    (it) => (it.kind === 'Pod' || it.kind === 'Node' ? it : [it, ...view.snapshotOf(it.cluster).podsOf(it).map(refOf)]),
  );
  const holders = hitGroups.flatMap((it) =>
    it.holders.flatMap((id) => view.store.resourceTable.byId(id) ?? []).sort(byPlace),
  );
  const [first] = [...members, ...writers];
  const snapshot = view.snapshotOf(first?.cluster ?? messages[0]?.origin.cluster);
  const addresses = finding.evidence.flatMap(({ text }) => addressesIn(text));
  const called = addresses.flatMap(({ host }) => snapshot.resolve(host, first?.namespace) ?? []);
  if (addresses.length === 0 && first && finding.evidence.some(({ text }) => CONNECTION_FAILED.test(text)))
    called.push(...snapshot.edgesFrom(first).flatMap(({ relation, to }) => (relation === 'calls' ? to : [])));
  const [hitGroup] = hitGroups;
  const fault = draft.fault?.object;
  const claimed = hitGroup && absenceOf({ snapshot, rule, hitGroup, about: hitGroup.about })?.missing;
  return {
    ...judged,
    missing: fault && snapshot.presence(fault).is === 'absent' ? fault : claimed,
    members,
    writers,
    named: distinct([...holders, ...messages.flatMap(({ objects }) => objects)]),
    targets: distinct([
      ...called,
      ...(messages.some(({ text }) => NODE_DOWN_TAINT.test(text))
        ? snapshot.objects('Node', { health: 'failing' })
        : []),
    ]),
    lines: new Set(finding.evidence.map(lineKey)),
    clusters: new Set([...members, ...writers, ...messages.map(({ origin }) => origin)].map((it) => it.cluster)),
  };
}
