import { surveyBundle } from '../../layout/survey.ts';
import { messagesOf } from '../../match/resource-messages.ts';
import { type CollectionTime, labelOf, linksOf, parseAge, type Resource, textAt } from '../../model/index.ts';
import { type Moment, momentsOf, textOfMoment } from '../../pipeline/moments.ts';
import { ClusterContents } from '../../snapshot/cluster-contents.ts';
import { collectionTimes } from '../../snapshot/collection-times.ts';
import { oncePerStore } from '../../store/slices.ts';
import type { BundleStore } from '../../store/store.ts';
import { sortedBy, stage, type Work } from '../../workers/slices.ts';
import { type Change, gapsIn, restartsIn } from './log-changes.ts';
import { podName, UNKNOWN_NODE } from './sources.ts';
import { timeIndexOf } from './time-index.ts';

const SAME_RESTART_MS = 30_000;
/** For the progress bar. */
const LINES_PER_OBJECT = 100;
const PER_PAUSE = 64;

const NOTHING_INFERRED: Change['inferred'] = [];

/** There may be half a million, so all have one shape. */
function changeOf(
  { id, file, line, endLine }: Resource,
  own: Pick<Change, 'kind' | 'source' | 'node' | 'time' | 'level' | 'text' | 'restarted'>,
  resolution = 1000,
): Change {
  const { kind, source, node, time, level, text, restarted } = own;
  return {
    kind,
    source,
    node,
    file,
    line,
    endLine,
    time,
    resolution,
    inferred: NOTHING_INFERRED,
    level,
    text,
    resource: id,
    restarted,
    ordinal: 0,
  };
}

/** Null for an event that has no place in time. */
function eventOf(event: Resource, collectedAt: CollectionTime): Change | null {
  const [message] = messagesOf(event, 'unknown');
  if (!message) return null;
  const { time, age, count, objects, origin } = message;
  const [about] = objects;
  const node = origin.node ?? (about?.kind === 'Node' ? about.name : UNKNOWN_NODE);
  const level = message.level === 'warning' ? 'warning' : null;
  const text = `${about ? `${labelOf(about)}: ` : ''}${message.text}${count > 1 ? ` (×${count})` : ''}`;
  const [kind, source] = ['event', 'Events'] as const;
  if (time !== null) return changeOf(event, { kind, source, node, level, time, text }, time % 1000 === 0 ? 1000 : 1);
  const now = age === undefined ? null : collectedAt(event.cluster);
  if (age === undefined || now === null) return null;
  // An age is as exact as its last unit.
  const [printed = ''] = (textAt(event.body, 'age') ?? '').split(' ');
  const aged = changeOf(event, {
    kind,
    source,
    node,
    level,
    time: now - age,
    text: `${text}, ${printed} before collection`,
  });
  return { ...aged, resolution: parseAge(`1${printed.at(-1)}`), inferred: ['age'] };
}

function changesOf(resource: Resource, stored: string | undefined): Change[] {
  const moments = stored === undefined ? momentsOf(resource, resource.health) : (JSON.parse(stored) as Moment[]);
  if (moments.length === 0) return [];
  const { kind, name, namespace } = resource;
  const node = (kind === 'Node' ? name : textAt(linksOf(resource), 'spec.nodeName')) ?? UNKNOWN_NODE;
  return moments.map(([time, what], text) => {
    if (typeof what === 'number')
      return changeOf(resource, {
        kind: 'condition',
        source: 'Conditions',
        node,
        time,
        level: what ? 'error' : null,
        text,
      });
    const source = podName(namespace, name);
    return changeOf(resource, {
      kind: 'restart',
      source,
      node,
      time,
      level: null,
      text,
      restarted: `${source}/${what}`,
    });
  });
}

export function textOfChange(store: BundleStore, { text, resource = 0 }: Change): string {
  return typeof text === 'string' ? text : textOfMoment(store.resourceTable.byId(resource) as Resource, text);
}

interface Changes {
  changes: Change[];
  untimedEvents: number;
}

function* resourceChanges(store: BundleStore): Work<Changes> {
  const total = store.kinds().reduce((sum, { count }) => sum + count, 0);
  const found: Changes = { changes: [], untimedEvents: 0 };
  // Few bundles have ages, and only those need a survey.
  let times: CollectionTime | undefined;
  const collectedAt: CollectionTime = (cluster) =>
    (times ??= collectionTimes(new ClusterContents(store), surveyBundle(store).facts))(cluster);
  let done = 0;
  for (const kind of new Set(store.kinds().map((each) => each.kind))) {
    for (const page of store.resourceTable.inPages(kind)) {
      const moments = kind === 'Event' ? undefined : store.resourceTable.momentsOf(page);
      for (const resource of page) {
        if (done++ % PER_PAUSE === 0) yield done / total;
        if (resource.holders) continue;
        for (const change of moments
          ? changesOf(resource, moments.get(resource.id))
          : [eventOf(resource, collectedAt)]) {
          if (change) found.changes.push(change);
          else found.untimedEvents++;
        }
      }
    }
  }
  return found;
}

/** One restart shows in a pod's status and in its log, and one boot in several logs. Two in one file are two. */
function withoutRepeats(inOrder: Change[]): Change[] {
  const latest = new Map<string, { time: number; files: Set<string> }>();
  return inOrder.filter(({ restarted, time, file }) => {
    if (restarted === undefined) return true;
    const last = latest.get(restarted);
    const isRepeat = last !== undefined && time - last.time < SAME_RESTART_MS && !last.files.has(file);
    if (isRepeat) last.files.add(file);
    else latest.set(restarted, { time, files: new Set([file]) });
    return !isRepeat;
  });
}

/** Events, condition changes, restarts and gaps, in time order. */
export const allChanges = oncePerStore(function* (store): Work<Changes> {
  const lines = store.logTable.all().reduce((sum, { line, endLine }) => sum + endLine - line + 1, 0);
  const objects = store.kinds().reduce((sum, { count }) => sum + count, 0);
  const share = (0.9 * lines) / (1 + lines + LINES_PER_OBJECT * objects);
  const { logs } = yield* stage(0, share, timeIndexOf(store));
  const { changes, untimedEvents } = yield* stage(share, 0.9, resourceChanges(store));
  for (const [index, log] of [...logs.values()].entries()) {
    const progress = 0.9 + (0.05 * index) / logs.size;
    for (const change of [...(yield* restartsIn(store, log, progress)), ...gapsIn(store, log)]) changes.push(change);
    yield progress;
  }
  const once = withoutRepeats(
    yield* stage(
      0.95,
      1,
      sortedBy(changes, (a, b) => a.time - b.time),
    ),
  );
  once.forEach((change, index) => (change.ordinal = index + 1));
  return { changes: once, untimedEvents };
});
