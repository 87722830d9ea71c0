import {
  byPlace,
  conditionOf,
  type HitGroup,
  labelOf,
  listAt,
  numberAt,
  type ObjectRef,
  type Resource,
  sameObject,
  timeAt,
  type Verdict,
} from '../model/index.ts';
import { confirmedByState, contradicted, goesOn } from '../rules/verdicts.ts';
import { absenceOf, type Claim, contradictionOf } from './claims.ts';
import { endedInFullFlow, MINUTE, rhythmOf } from './recurrence.ts';
import { LONG_AGO, PATIENCE, SHORT_PATIENCE, Timing } from './timing.ts';
import type { StoredView } from './view.ts';

/** Becoming ready ends a run of retries. It does not end a failure that returns at long intervals. */
function outlivesReadiness(object: Resource, hitGroup: HitGroup): boolean {
  const rhythm = rhythmOf(hitGroup);
  const readySince = conditionOf(object.body, 'Ready')?.since ?? 0;
  return rhythm !== undefined && (rhythm.gap >= PATIENCE || readySince < (hitGroup.lastTime ?? 0) - MINUTE);
}

function noLongerExists(claim: Claim, missing: ObjectRef | undefined): Verdict | undefined {
  const { view, snapshot, hitGroup, about } = claim;
  const presence = about && snapshot.presence(about);
  if (!about || presence?.is !== 'absent' || (missing && sameObject(missing, about))) return undefined;
  const logged = hitGroup.hits.filter(({ message }) => message.kind === 'log');
  // A host that is not one of the nodes has failed to join, or is another cluster's.
  const isStranger = logged.some(({ message }) => {
    const writer = snapshot.writerOf(message);
    return writer?.kind === 'Node' && snapshot.presence(writer).is === 'absent';
  });
  // What was made during collection is missing too, and so is what a command with no time could not create.
  const isNew =
    logged.length > 0 &&
    (hitGroup.firstTime === null ? about.kind !== 'Pod' : hitGroup.firstTime >= (snapshot.collectedAt ?? Infinity));
  if (isStranger || isNew) return undefined;
  return contradicted(`${labelOf(about)} no longer exists.`, () => view.citeListing(presence.listing));
}

/** Decides whether a failure is still going on: by the snapshot first, then by how its source went on. */
export class Judge {
  readonly #view: StoredView;
  readonly #timing: Timing;

  constructor(view: StoredView) {
    this.#view = view;
    this.#timing = new Timing(view);
  }

  judge(rule: Claim['rule'], hitGroup: HitGroup, about: ObjectRef | undefined = hitGroup.about): Verdict {
    const view = this.#view;
    const holders = hitGroup.holders.flatMap((id) => view.store.resourceTable.byId(id) ?? []).sort(byPlace);
    const holder = holders.find(({ health }) => health === 'failing') ?? holders[0];
    if (holder) {
      const verdict = confirmedByState(`The status of ${labelOf(holder)} reports it.`, () => view.citeState(holder));
      return holder.health === 'failing' ? verdict : goesOn(verdict.reason);
    }

    const snapshot = view.snapshotOf(hitGroup.best.message.origin.cluster);
    const claim = { view, snapshot, rule, hitGroup, about };
    const recurs = rhythmOf(hitGroup) !== undefined && this.#timing.judge(hitGroup, PATIENCE).state === 'active';
    const absence = absenceOf(claim);
    const ended = contradictionOf(claim, recurs) ?? noLongerExists(claim, absence?.missing);
    if (ended) return ended;

    const object = about && view.find(about);
    const verdict = this.#byObject(hitGroup, object, recurs);
    const isNeeded = object ? object.health === 'failing' : verdict.state === 'active';
    if (!absence || !isNeeded) return verdict;
    const { missing, listing } = absence;
    return confirmedByState(`${labelOf(missing)} is not in the list of objects of its kind.`, () =>
      view.citeListing(listing),
    );
  }

  /** A pod that is killed again and again is ready for a while after each start. */
  #isBetweenRestarts({ body }: Resource, { count, best, firstTime, lastTime }: HitGroup): boolean {
    const now = this.#view.collectedAt(best.message.origin.cluster);
    if (now === null || firstTime === null || lastTime === null || count < 2) return false;
    const isDue = now - lastTime <= 2 * ((lastTime - firstTime) / (count - 1));
    return (
      isDue &&
      listAt(body, 'status.containerStatuses').some((status) => {
        const restarted = timeAt(status, 'lastState.terminated.finishedAt');
        return (
          (numberAt(status, 'restartCount') ?? 0) >= 2 &&
          restarted !== null &&
          restarted >= firstTime &&
          now - restarted < PATIENCE
        );
      })
    );
  }

  #byObject(hitGroup: HitGroup, object: Resource | undefined, recurs: boolean): Verdict {
    const cite = object && (() => this.#view.citeState(object));
    if (object?.health === 'failing') {
      const bySource = this.#timing.judge(hitGroup, LONG_AGO);
      return bySource.state === 'active' ? confirmedByState(`${labelOf(object)} is failing.`, cite) : bySource;
    }
    // A log line with no time cannot be ordered against the object's state; an event always comes before it.
    if (object?.health === 'healthy' && (hitGroup.lastTime !== null || hitGroup.spans.size === 0)) {
      if ((recurs && outlivesReadiness(object, hitGroup)) || this.#isBetweenRestarts(object, hitGroup))
        return goesOn(`It keeps repeating, although ${labelOf(object)} is healthy at the moment.`);
      return contradicted(`${labelOf(object)} is healthy now.`, cite);
    }
    return this.#timing.judge(hitGroup, endedInFullFlow(hitGroup) ? SHORT_PATIENCE : PATIENCE);
  }
}
