import type { StoredLog } from '../library/bundle/log-table.ts';
import {
  conditionOf,
  labelOf,
  spoken,
  type LogSpan,
  type ObjectRef,
  type Resource,
  type Sighting,
  type Verdict,
} from '../model/index.ts';
import { endedInFullFlow, MINUTE, rhythmOf, rhythmWithin } from './recurrence.ts';
import type { StoredView } from './view.ts';

/** A log this short, with no object state beside it, is what someone pasted because it is failing. */
const PASTE_LINES = 200;
/** How long a source may go on without an error before that error is over. */
const PATIENCE = 10 * MINUTE;
/** The same, where the writer is known to be well, or was retrying all the time. */
const SHORT_PATIENCE = 2 * MINUTE;
/** Kubernetes keeps an event for an hour, and collection can take as long. */
const LONG_AGO = 60 * MINUTE;

const active = (reason: string, backed = false): Verdict => ({ state: 'active', reason, backed });
const resolved = (reason: string): Verdict => ({ state: 'resolved', reason, backed: false });

/** Rotations and earlier runs of one writer are one stream. */
function streamOf({ origin, file }: StoredLog): string {
  const { cluster, namespace, pod, container } = origin;
  if (pod) return JSON.stringify([cluster, namespace, pod, container]);
  return file.replace(/(?:(?<!\d)\.\d{1,3}|[.-]\d{8}(?:-\d{6})?)?(?:\.(?:gz|xz|zst|bz2))?$/, '');
}

/** Decides whether a failure is still going on: by object state first, then by how its source went on. */
export class Judge {
  readonly #view: StoredView;
  readonly #collectedAt: number | null;
  readonly #streamEnds = new Map<string, number>();
  readonly #listings = new Map<string, { namespaces: Set<string | undefined>; names: Set<string> }>();
  #nodes: Resource[] | undefined;
  #hasState: boolean | undefined;

  constructor(view: StoredView) {
    this.#view = view;
    this.#collectedAt = view.facts.collectedAt === null ? null : Date.parse(view.facts.collectedAt);
    for (const log of view.logs()) {
      const stream = streamOf(log);
      if (log.lastTime !== null)
        this.#streamEnds.set(stream, Math.max(log.lastTime, this.#streamEnds.get(stream) ?? 0));
    }
  }

  judge(sighting: Sighting, about: ObjectRef | undefined = sighting.about): Verdict {
    const holders = sighting.holders.flatMap((id) => this.#view.store.resourceTable.byId(id) ?? []);
    const holder = holders.find(({ health }) => health === 'failing') ?? holders[0];
    if (holder) return active(`The status of ${labelOf(holder)} reports it.`, holder.health === 'failing');

    const object = about && this.#view.find(about);
    const isLogged = sighting.spans.size > 0;
    if (object?.health === 'failing') {
      const bySource = this.#bySource(sighting, LONG_AGO);
      return bySource.state === 'active' ? active(`${labelOf(object)} is failing.`, true) : bySource;
    }
    if (about && !object && sighting.lastTime !== null && this.#wouldBeListed(about)) {
      // An object made while the bundle was being collected is missing from it too.
      const isNew = isLogged && this.#collectedAt !== null && (sighting.firstTime ?? 0) >= this.#collectedAt;
      if (!isNew) return resolved(`${labelOf(about)} no longer exists.`);
    }
    // A log line with no time cannot be ordered against the object's state; an event always comes before it.
    if (object?.health === 'healthy' && (sighting.lastTime !== null || !isLogged)) {
      const comesBack =
        this.#outlivesReadiness(object, sighting) && this.#bySource(sighting, PATIENCE).state === 'active';
      if (comesBack) return active(`It keeps coming back, though ${labelOf(object)} is well at this instant.`);
      return resolved(`${labelOf(object)} is healthy now.`);
    }
    return this.#bySource(sighting, endedInFullFlow(sighting) ? SHORT_PATIENCE : PATIENCE);
  }

  /** Whether the bundle lists the object's neighbours, so that its absence means something. */
  #wouldBeListed({ kind, name, namespace, cluster }: ObjectRef): boolean {
    if (namespace === undefined && kind !== 'Node') return false;
    const key = JSON.stringify([kind, cluster]);
    let listing = this.#listings.get(key);
    if (!listing) {
      listing = { namespaces: new Set(), names: new Set() };
      let whole = 0;
      for (const listed of this.#view.names(kind)) {
        if (listed.isHeld || listed.cluster !== cluster) continue;
        listing.names.add(listed.name);
        if (listed.partial) continue;
        listing.namespaces.add(listed.namespace);
        whole++;
      }
      // One object saved by name says nothing of the others.
      if (whole < 2) listing.namespaces.clear();
      this.#listings.set(key, listing);
    }
    return listing.namespaces.has(namespace) && !listing.names.has(name);
  }

  /** Becoming ready ends a run of retries. It does not end a failure that returns at long intervals. */
  #outlivesReadiness(object: Resource, sighting: Sighting): boolean {
    const rhythm = rhythmOf(sighting);
    const readySince = conditionOf(object.body, 'Ready')?.since ?? 0;
    return rhythm !== undefined && (rhythm.gap >= PATIENCE || readySince < (sighting.lastTime ?? 0) - MINUTE);
  }

  #bySource(sighting: Sighting, patience: number): Verdict {
    const verdicts = [...sighting.spans].flatMap(([id, span]) => {
      const log = this.#view.log(id);
      return log ? [this.#byLog(log, span, patience)] : [];
    });
    const held = sighting.hits.findLast(({ message }) => message.log === undefined)?.message;
    if (held) verdicts.push(this.#byEvent(held.time, sighting, patience));
    return (
      verdicts.find(({ state }) => state === 'active') ?? verdicts.at(-1) ?? active('Nothing shows that it has ended.')
    );
  }

  #byEvent(time: number | null, sighting: Sighting, patience: number): Verdict {
    if (time === null || this.#collectedAt === null) return active('Nothing shows that it has ended.');
    const quiet = this.#collectedAt - time;
    if (quiet <= Math.max(patience, 3 * (rhythmOf(sighting)?.gap ?? 0)))
      return active('It was reported shortly before collection.');
    return resolved(`It was last reported ${spoken(quiet)} before collection.`);
  }

  #byLog(log: StoredLog, span: LogSpan, patience: number): Verdict {
    if (log.endLine - log.line < PASTE_LINES && !this.#showsState() && this.#isLastOfStream(log)) {
      return active('The log is short and comes with no object state, so it is taken as current.');
    }
    const end = this.#streamEnds.get(streamOf(log));
    if (span.lastTime === null || end === undefined) {
      const after = log.endLine - span.lastLine;
      const usual = (span.lastLine - span.firstLine) / span.count;
      if (log.origin.previous && this.#writerOf(log) === 'well')
        return resolved('It is from an earlier run of a pod that is healthy now.');
      if (after > Math.max(PASTE_LINES, 3 * usual)) return resolved(`The log goes on for ${after} lines without it.`);
      return active('It is among the last lines of its log.');
    }

    const rhythm = rhythmWithin(span);
    const gap = 3 * (rhythm?.gap ?? 0);
    const writer = patience === LONG_AGO ? 'failing' : this.#writerOf(log);
    const allowed = Math.max(writer === 'well' ? SHORT_PATIENCE : patience, gap);
    const quiet = end - span.lastTime;
    if (quiet > allowed) return resolved(`Its log goes on for ${spoken(quiet)} without it.`);
    if (log.origin.previous && !rhythm && writer !== 'failing' && this.#showsState() && !this.#isLastOfStream(log)) {
      return resolved('It is from an earlier run of its container, and the next run went on without it.');
    }
    if (writer !== 'well') return active('It goes on to the end of its log.', writer === 'failing');

    // A quiet program that is well may have logged nothing since it started. A steady failure that stops with
    // its log only shows that the log was collected early.
    const age = (this.#collectedAt ?? end) - span.lastTime;
    if (age > Math.max(gap, rhythm?.isSteady ? LONG_AGO : PATIENCE / 2)) {
      return resolved(`It was last logged ${spoken(age)} before collection, and its writer is healthy.`);
    }
    if (log.origin.previous && !rhythm) return resolved('It is from an earlier run of a pod that is healthy now.');
    return active('It goes on to the end of its log.');
  }

  #isLastOfStream(log: StoredLog): boolean {
    return log.lastTime === null || log.lastTime >= (this.#streamEnds.get(streamOf(log)) ?? 0);
  }

  #writerOf({ origin: { cluster, namespace, pod, node } }: StoredLog): 'well' | 'failing' | 'unknown' {
    const named = pod ? { kind: 'Pod', name: pod, namespace } : node ? { kind: 'Node', name: node } : undefined;
    const health = named && this.#view.find({ ...named, cluster })?.health;
    if (health === 'failing') return 'failing';
    this.#nodes ??= this.#view.resources('Node');
    const allNodesWell = this.#nodes.length > 0 && this.#nodes.every((it) => it.health === 'healthy');
    return health === 'healthy' || (!health && allNodesWell) ? 'well' : 'unknown';
  }

  #showsState(): boolean {
    return (this.#hasState ??= this.#view.store.resourceTable.showsHealth());
  }
}
