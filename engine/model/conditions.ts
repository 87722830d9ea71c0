import {
  type FieldPath,
  isObject,
  type Json,
  type JsonObject,
  objectAt,
  scalarText,
  timeAt,
  toPath,
  valueAt,
} from './json.ts';

export interface Condition {
  type: string;
  status: string;
  reason: string;
  message: string;
  /** Cluster API's older conditions grade themselves: `Error`, `Warning` or `Info`. */
  severity: string;
  since: number | null;
  path: FieldPath;
  /**
   * Set where it is not the usual `type` and `status` in the resource's own list. A `part` is of something in the status,
   * such as an add-on, whose name leads its `type`. One that is `past` is an entry of a history that a later one replaced.
   */
  form?: 'other' | 'part' | 'past';
}

// Cluster API holds old and new style conditions side by side, in places that differ by API version.
const CONDITION_LISTS = ['status.conditions', 'status.v1beta2.conditions', 'status.deprecated.v1beta1.conditions'].map(
  toPath,
);

const BOOLEANS = new Map([
  ['true', 'True'],
  ['false', 'False'],
]);

/** The conditions of one object, and often of its neighbours, changed at the same moment. */
let lastChange: { text: Json | undefined; time: number | null } = { text: undefined, time: null };

const USUAL_STATUSES = new Set<Json | undefined>(['True', 'False', 'Unknown', true, false, 'true', 'false']);
const NAME_KEYS = ['type', 'conditionType', 'condition', 'name'];
const VALUE_KEYS = ['status', 'state', 'phase', 'result'];
const PART_NAMES = ['name', 'parentRef.name', 'routerName'].map(toPath);
/** These are read as the resource's own, or tell of earlier attempts. */
const NOT_PARTS = /^(?:conditions|v1beta2|deprecated|last|previous)|histor|retries/i;
const PART_DEPTH = 2;
const CONTAINERS = toPath('status.containerStatuses');

function conditionFrom(item: JsonObject, path: FieldPath): Condition {
  const text = item.lastTransitionTime;
  if (text !== lastChange.text) lastChange = { text, time: timeAt(text, '') };
  const status = scalarText(item.status) ?? '';
  return {
    type: scalarText(item.type) ?? '',
    // An unquoted True in hand-written YAML arrives as a boolean.
    status: BOOLEANS.get(status) ?? status,
    reason: scalarText(item.reason) ?? '',
    message: scalarText(item.message) ?? '',
    severity: scalarText(item.severity) ?? '',
    since: lastChange.time,
    path,
  };
}

/** One with no name, such as `{ phase: Failed }`, is a step in the history of the whole resource. */
function otherCondition(item: JsonObject, path: FieldPath): Condition {
  const [valueKey, secondKey] = VALUE_KEYS.filter((key) => scalarText(item[key]));
  const nameKey = NAME_KEYS.find((key) => scalarText(item[key])) ?? secondKey;
  const condition = conditionFrom({ ...item, status: (valueKey && item[valueKey]) ?? 'reported' }, path);
  const unnamed = valueKey ? valueKey.replace(/^./, (first) => first.toUpperCase()) : condition.reason || 'A condition';
  return {
    ...condition,
    type: (nameKey && scalarText(item[nameKey])) ?? unnamed,
    since: condition.since ?? timeAt(item, 'lastUpdateTime') ?? timeAt(item, 'time') ?? timeAt(item, 'timestamp'),
    form: nameKey ? 'other' : 'past',
  };
}

/** A list of conditions, or a map of them by type. */
function conditionsIn(held: Json | undefined, path: FieldPath): Condition[] {
  if (isObject(held)) {
    const asItem = (type: string, it: Json | undefined): JsonObject =>
      isObject(it) ? { type, ...it } : { type, status: it };
    return Object.entries(held).map(([type, it]) => otherCondition(asItem(type, it), path.concat(type)));
  }
  if (!Array.isArray(held)) return [];
  const conditions: Condition[] = [];
  let latest: Condition | undefined;
  for (let index = 0; index < held.length; index++) {
    const given = held[index];
    const item = typeof given === 'string' ? { message: given } : given;
    if (!isObject(item)) continue;
    const read = item.type && USUAL_STATUSES.has(item.status) ? conditionFrom : otherCondition;
    const condition = read(item, path.concat(index));
    conditions.push(condition);
    if (condition.form === 'past' && (condition.since ?? Infinity) >= (latest?.since ?? 0)) latest = condition;
  }
  if (latest) latest.form = 'other';
  return conditions;
}

function addParts(holder: JsonObject | Json[], path: FieldPath, found: Condition[]): void {
  const visit = (part: Json | undefined, key: string | number): void => {
    if (typeof part !== 'object' || part === null) return;
    if (isObject(part) && part.conditions !== undefined) {
      const name = PART_NAMES.map((field) => scalarText(valueAt(part, field))).find(Boolean);
      const label = name ?? [...path.slice(1), key].join('.');
      for (const it of conditionsIn(part.conditions, [...path, key, 'conditions']))
        found.push({ ...it, type: `${label}: ${it.type}`, form: it.form === 'past' ? 'past' : 'part' });
    } else if (path.length < PART_DEPTH) addParts(part, [...path, key], found);
  };
  if (Array.isArray(holder)) holder.forEach(visit);
  else for (const key in holder) if (typeof holder[key] === 'object' && !NOT_PARTS.test(key)) visit(holder[key], key);
}

/** Every condition of a resource and of its parts, in whatever shape. A type that an earlier list has is not repeated. */
export function allConditionsOf(body: Json): Condition[] {
  const found: Condition[] = [];
  for (const list of CONDITION_LISTS) {
    const listed = conditionsIn(valueAt(body, list), list);
    found.push(...(found.length > 0 ? listed.filter(({ type }) => !found.some((it) => it.type === type)) : listed));
  }
  // A pod has no such parts, and most resources are pods.
  if (valueAt(body, CONTAINERS) === undefined) addParts(objectAt(body, 'status'), ['status'], found);
  return found;
}

/** The conditions that hold now, each type once. */
export function conditionsOf(body: Json): Condition[] {
  const byType = new Map<string, Condition>();
  for (const condition of allConditionsOf(body))
    if (condition.form !== 'past' && !byType.has(condition.type)) byType.set(condition.type, condition);
  return [...byType.values()];
}

export function conditionOf(body: Json, type: string): Condition | undefined {
  return conditionsOf(body).find((condition) => condition.type === type);
}

const BAD_WHEN_TRUE =
  /(?:Pressure|Unavailable|Degraded|Fail(?:ed|ure|ing)|Errors?|Problem|Deadlock|Stalled|Unhealthy|NotReady|^ReadonlyFilesystem|^Frequent\w+Restart)$/;
const BAD_WHEN_FALSE =
  /(?:Ready|Available|Healthy|Succeeded|Reconciled|Established|Synced|^PodScheduled|^Schedulable|^NamesAccepted|^ScalingActive|^AbleToScale)$/;

const BAD_WORD = /^(?!No[A-Z])\w*?(?:[fF]ail|[eE]rror|FAIL|ERROR|[dD]egraded|[uU]nhealthy|[nN]ot ?[rR]eady)/;
const GOOD_WORD =
  /^(?:active|applied|available|completed?|healthy|installed|ok|ready|running|succe(?:ss|eded|ssful))$/i;
const NEEDED_BY_PARTS = /\b(?:Accepted|Admitted|Programmed|Provisioned|ResolvedRefs)$/;

type Polarity = 'good' | 'bad' | 'unknown';

/** `unknown` where its words do not tell which status is the good one. */
export function polarityOf(condition: Condition): Polarity {
  const { type, status, reason, severity, form } = condition;
  if (form === 'past') return 'unknown';
  const byType = polarityByType(condition);
  if (form === undefined || (byType !== 'unknown' && /^(?:True|False|Unknown)$/.test(status))) return byType;
  if (status === 'reported') return BAD_WHEN_TRUE.test(type) ? 'bad' : 'unknown';
  if (status === 'True') return NEEDED_BY_PARTS.test(type) ? 'good' : BAD_WORD.test(type) ? 'bad' : 'unknown';
  if (status !== 'False') return BAD_WORD.test(status) ? 'bad' : GOOD_WORD.test(status) ? 'good' : 'unknown';
  return NEEDED_BY_PARTS.test(type) || severity === 'Error' || BAD_WORD.test(reason) ? 'bad' : 'unknown';
}

function polarityByType({ type, status }: Condition): Polarity {
  if (BAD_WHEN_TRUE.test(type)) return status === 'True' ? 'bad' : status === 'False' ? 'good' : 'unknown';
  if (!BAD_WHEN_FALSE.test(type)) return 'unknown';
  if (status === 'True') return 'good';
  return status === 'False' || type === 'Ready' ? 'bad' : 'unknown';
}

/** Cluster API's reasons for work that waits its turn, or for the user. Its v1beta2 conditions have no severity to say so. */
const PLANNED = /Upgrade(?:Deferred|Pending)$|CreatePending$|^(?:Cluster(?:Creating|Upgrading)|(?:Reconcile)?Paused)$/;

/** Whether a condition that is not met only tells of work under way or put off. */
export function isPlanned({ status, severity, reason }: Condition): boolean {
  return status === 'False' && (severity === 'Info' || (severity === '' && PLANNED.test(reason)));
}
