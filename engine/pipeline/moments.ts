import {
  conditionsOf,
  type Health,
  labelOf,
  listAt,
  numberAt,
  polarityOf,
  type ResourceContent,
  textAt,
  timeAt,
} from '../model/index.ts';

/** A condition changed, for the worse (1) or not (0); or the container of that name restarted. */
export type Moment = [time: number, what: 0 | 1 | string];

const STATUS_LISTS = ['status.initContainerStatuses', 'status.containerStatuses'];
const STARTS = ['state.running.startedAt', 'state.terminated.startedAt', 'lastState.terminated.startedAt'];

/** Only a moment that is shown needs its text. */
function visitMoments(
  resource: ResourceContent,
  health: Health,
  visit: (moment: Moment, text: () => string) => void,
): void {
  const { kind, body } = resource;
  for (const condition of conditionsOf(body)) {
    const { type, status, reason, message, since } = condition;
    if (since === null) continue;
    // A pod that has finished its work is no longer ready, and that is no fault.
    const isBad = health !== 'healthy' && polarityOf(condition) === 'bad';
    visit([since, isBad ? 1 : 0], () =>
      [`${labelOf(resource)}: ${type} became ${status}`, reason, message].filter(Boolean).join(': '),
    );
  }
  for (const status of kind === 'Pod' ? STATUS_LISTS.flatMap((list) => listAt(body, list)) : []) {
    const restarts = numberAt(status, 'restartCount') ?? 0;
    const time = restarts === 0 ? undefined : STARTS.map((field) => timeAt(status, field)).find((it) => it !== null);
    if (time === undefined) continue;
    const [container = '', reason] = [textAt(status, 'name'), textAt(status, 'lastState.terminated.reason')];
    visit(
      [time, container],
      () => `Container ${container} restarted (restart ${restarts}${reason ? `, last exit: ${reason}` : ''})`,
    );
  }
}

/** What the status of a resource tells to have happened. It is stored, as a large cluster's bodies take long to load. */
export function momentsOf(resource: ResourceContent, health: Health): Moment[] {
  const moments: Moment[] = [];
  visitMoments(resource, health, (moment) => moments.push(moment));
  return moments;
}

/** By its place among `momentsOf`. */
export function textOfMoment(resource: ResourceContent, index: number): string {
  const texts: (() => string)[] = [];
  visitMoments(resource, 'unknown', (_, text) => texts.push(text));
  return texts[index]?.() ?? '';
}
