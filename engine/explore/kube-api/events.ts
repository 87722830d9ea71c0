import { involvedObject } from '../../match/resource-messages.ts';
import { type JsonObject, parseAge, type Resource, textAt } from '../../model/index.ts';

/** The names of an event's fields in the core group, and in events.k8s.io. */
const FIELDS = [
  ['involvedObject', 'regarding'],
  ['message', 'note'],
  ['source', 'deprecatedSource'],
  ['count', 'deprecatedCount'],
  ['firstTimestamp', 'deprecatedFirstTimestamp'],
  ['lastTimestamp', 'deprecatedLastTimestamp'],
  ['reportingComponent', 'reportingController'],
] as const;
const TO_CORE = new Map<string, string>(FIELDS.map(([core, other]) => [other, core]));
const FROM_CORE = new Map<string, string>(FIELDS);

/** The two groups show the same events. */
export function eventIn(group: string, body: JsonObject): JsonObject {
  const names = group === '' ? TO_CORE : FROM_CORE;
  const fields = Object.entries(body)
    .filter(([key, value]) => group === '' || value !== '' || !key.startsWith('reporting'))
    .map(([key, value]) => [names.get(key) ?? key, value] as const);
  return { ...Object.fromEntries(fields), apiVersion: group === '' ? 'v1' : `${group}/v1` };
}

/** `2m (x28 over 9m)` as its two ages, for an event that was read from text. */
export function printedAges(body: JsonObject): { last: string; first: string | undefined } {
  const [, last = '<unknown>', over] = /^(\S+)(?: \(x\d+ over ([^\s)]+))?/.exec(textAt(body, 'age') ?? '') ?? [];
  return { last, first: over ?? textAt(body, 'firstAge') };
}

export function timeBefore(moment: number | null, age: string | undefined): string | undefined {
  const length = parseAge(age ?? '');
  return moment === null || length === null ? undefined : new Date(moment - length).toISOString().replace(/\.\d+/, '');
}

/** Text tells neither an event's name nor its uid, so one that several outputs show is known by its words. */
export function withoutRepeats(events: readonly Resource[]): readonly Resource[] {
  const isSecond = (it: Resource, at: number): boolean =>
    it.name === events[at - 1]?.name && it.namespace === events[at - 1]?.namespace;
  const distinct = events.filter((it, at) => !isSecond(it, at));
  if (!distinct.some(({ partial }) => partial)) return distinct;

  const wordsOf = (event: Resource): string => {
    const { body } = event;
    const { kind, name, namespace } = involvedObject(event) ?? {};
    // `describe` may put the container before the message.
    const message = (textAt(body, 'message') ?? textAt(body, 'note'))?.trim().replace(/^spec\.\w+\{[^}]*\}: /, '');
    return JSON.stringify([
      kind?.toLowerCase(),
      name,
      namespace,
      body.reason,
      message?.split('\n')[0]?.replace(/\.{3}$/, ''),
    ]);
  };
  const detailOf = ({ partial, body }: Resource): number => (partial ? Number('source' in body) : 2);
  const best = new Map<string, { event: Resource; detail: number }>();
  const words = distinct.map((event) => {
    const [key, detail] = [wordsOf(event), detailOf(event)];
    if (detail > (best.get(key)?.detail ?? -1)) best.set(key, { event, detail });
    return key;
  });
  return distinct.filter((event, at) => {
    const kept = best.get(words[at] ?? '');
    // Equal rows of one table are events of their own.
    return !event.partial || (kept?.event.file === event.file && kept.detail === detailOf(event));
  });
}
