import {
  conditionsOf,
  type FieldPath,
  type Health,
  isObject,
  type Json,
  type JsonObject,
  later,
  type Message,
  numberAt,
  objectAt,
  type ObjectRef,
  parseAge,
  polarityOf,
  refOf,
  type ResourceContent,
  scalarText,
  textAt,
  timeAt,
} from '../model/index.ts';

/** A message as a resource holds it, less what the resource's own row tells. */
export interface HeldMessage extends Pick<
  Message,
  'kind' | 'text' | 'time' | 'age' | 'level' | 'origin' | 'objects' | 'count'
> {
  path: FieldPath;
  /** It tells how the resource is now, not what once happened to it. */
  current: boolean;
  firstTime: number | null;
  firstAge?: number;
}

/** Fields of a status that hold schemas, inventories or identifiers. */
const NOT_MESSAGES = new Set([
  'conditions',
  'images',
  'nodeInfo',
  'variables',
  'relatedObjects',
  'managedFields',
  'phase',
]);
const TIME_FIELDS = [
  'finishedAt',
  'occurredAt',
  'time',
  'updatedAt',
  'lastUpdateTime',
  'lastTransitionTime',
  'completionTime',
];
const EVENT_TIMES = ['series.lastObservedTime', 'lastTimestamp', 'deprecatedLastTimestamp', 'eventTime'];
const PAST_FIELDS = /^(?:lastState|history|\w*Histor(?:y|ies)|eventSet)$/;
const MAX_DEPTH = 12;

const withReason = (reason: string | undefined, message: string | undefined): string =>
  [reason, message].filter(Boolean).join(': ');

function firstTimeOf(body: Json, fields: string[]): number | null {
  for (const field of fields) {
    const time = timeAt(body, field);
    if (time !== null) return time;
  }
  return null;
}

export function involvedObject({ body, namespace, cluster }: ResourceContent): ObjectRef | undefined {
  const involved = body.involvedObject ?? body.regarding;
  const kind = textAt(involved, 'kind');
  const name = textAt(involved, 'name');
  if (!kind || !name) return undefined;
  const isClusterWide = kind === 'Node' || kind === 'PersistentVolume';
  return refOf({
    kind,
    name,
    cluster,
    namespace: isClusterWide ? undefined : (textAt(involved, 'namespace') ?? namespace),
  });
}

export function eventTime(body: JsonObject): number | null {
  return firstTimeOf(body, EVENT_TIMES) ?? timeAt(body, 'metadata.creationTimestamp');
}

/** When an event was last seen, or another object was made or last changed. */
export function newestTimeIn({ kind, body }: ResourceContent): number | null {
  if (kind === 'Event') return EVENT_TIMES.map((field) => timeAt(body, field)).reduce(later);
  return conditionsOf(body).reduce((time, { since }) => later(time, since), timeAt(body, 'metadata.creationTimestamp'));
}

function eventMessage(event: ResourceContent): HeldMessage {
  const { body, cluster } = event;
  const field = body.note === undefined ? 'message' : 'note';
  const involved = involvedObject(event);
  const time = eventTime(body);
  const [, last = '', first = textAt(body, 'firstAge')] =
    /^(\S+)(?: \(x\d+ over (\w+))?/.exec(textAt(body, 'age') ?? '') ?? [];
  const age = parseAge(last);
  return {
    kind: 'event',
    text: withReason(textAt(body, 'reason'), textAt(body, field)),
    path: [field],
    time,
    ...(age !== null && { age, firstAge: parseAge(first ?? '') ?? age }),
    firstTime: firstTimeOf(body, ['firstTimestamp', 'deprecatedFirstTimestamp', 'eventTime']) ?? time,
    level: body.type === 'Warning' ? 'warning' : 'info',
    origin: { cluster, node: textAt(body, 'source.host'), unit: textAt(body, 'source.component') },
    objects: involved ? [involved] : [],
    count: Math.max(
      1,
      numberAt(body, 'series.count') ?? numberAt(body, 'count') ?? numberAt(body, 'deprecatedCount') ?? 1,
    ),
    current: false,
  };
}

interface StatusText {
  text: string;
  path: FieldPath;
  time: number | null;
  past: boolean;
}

/** `holders` are the objects on the way, whose times are read only if a text is found in one. */
interface StatusWalk {
  path: (string | number)[];
  holders: JsonObject[];
  found: StatusText[];
}

function note({ path, holders, found }: StatusWalk, text: string, ...field: string[]): void {
  const time = holders.reduce((outer: number | null, holder) => firstTimeOf(holder, TIME_FIELDS) ?? outer, null);
  const past = path.some((key) => typeof key === 'string' && PAST_FIELDS.test(key));
  found.push({ text, path: [...path, ...field], time, past });
}

function walkStatus(value: Json | undefined, key: string | number, walk: StatusWalk): void {
  const isText = typeof value === 'string' && value.length > 11 && value.includes(' ');
  if (!isText && (typeof value !== 'object' || value === null || walk.path.length >= MAX_DEPTH)) return;
  walk.path.push(key);
  if (typeof value === 'string') note(walk, value);
  else if (Array.isArray(value)) value.forEach((item, index) => walkStatus(item, index, walk));
  else if (isObject(value)) {
    walk.holders.push(value);
    const reason = scalarText(value.reason);
    const message = scalarText(value.message);
    if (reason && reason !== 'Completed') note(walk, withReason(reason, message), message ? 'message' : 'reason');
    for (const field in value) {
      if (!NOT_MESSAGES.has(field) && !(reason && (field === 'reason' || field === 'message')))
        walkStatus(value[field], field, walk);
    }
    walk.holders.pop();
  }
  walk.path.pop();
}

function statusTexts(body: JsonObject): StatusText[] {
  const walk: StatusWalk = { path: [], holders: [], found: [] };
  walkStatus(body.status, 'status', walk);
  return walk.found;
}

/** The text that a resource holds about its own state: an event's message, conditions, and the rest of a status. */
export function messagesOf(resource: ResourceContent, health: Health): HeldMessage[] {
  const { kind, body, cluster } = resource;
  if (kind === 'Event') return [eventMessage(resource)];
  const isPod = kind === 'Pod';
  const origin = { cluster, node: kind === 'Node' ? resource.name : textAt(body, 'spec.nodeName') };
  const shared = { origin, objects: [refOf(resource)], count: 1 };
  // A pod that has ended keeps its last status for as long as nobody deletes it.
  const hasEnded = isPod && /^(?:Failed|Succeeded)$/.test(textAt(body, 'status.phase') ?? '');
  const held = new Map<string, HeldMessage>();
  const hold = (message: Pick<HeldMessage, 'kind' | 'text' | 'path' | 'time' | 'level' | 'current'>): void => {
    if (message.text !== '' && !held.has(message.text))
      held.set(message.text, { ...shared, ...message, firstTime: message.time });
  };

  for (const condition of conditionsOf(body)) {
    const polarity = polarityOf(condition);
    if (polarity === 'good' || !(condition.reason || condition.message)) continue;
    const text = withReason(condition.reason, condition.message);
    const path = [...condition.path, condition.message ? 'message' : 'reason'];
    hold({
      kind: 'condition',
      text,
      path,
      time: condition.since,
      level: polarity === 'bad' ? 'error' : null,
      current: !hasEnded,
    });
  }
  const current = health !== 'healthy' && !hasEnded;
  for (const { past, ...found } of statusTexts(body)) {
    hold({ kind: 'status', ...found, level: null, current: current && !past });
  }
  const cells = Object.values(objectAt(body, 'columns')).flatMap((cell) => textAt(cell, '') || []);
  if (held.size === 0)
    hold({ kind: 'status', text: cells.join('  '), path: ['columns'], time: null, level: null, current });
  return [...held.values()];
}
