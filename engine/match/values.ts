import { type Message, type ObjectRef, type Origin, refOf, type Signal, type Values } from '../model/index.ts';
import type { Captures } from './text-test.ts';

export const ORIGIN_PARTS = [
  'cluster',
  'node',
  'namespace',
  'pod',
  'container',
  'unit',
  'deployment',
  'instance',
  'job',
] as const;

const ORIGIN_VALUES = ORIGIN_PARTS.map((part) => [`origin.${part}`, part] as const);

function partOf(object: ObjectRef | undefined, part: string): string | undefined {
  return part === 'name' || part === 'namespace' || part === 'kind' ? object?.[part] : undefined;
}

/** A capture, or such as `origin.node`, `object.name` and `Pod.namespace`. */
function givenValue(name: string, captures: Captures, message: Message): string | undefined {
  const dot = name.indexOf('.');
  if (dot === -1) return Object.hasOwn(captures, name) ? captures[name] : undefined;
  const owner = name.slice(0, dot);
  const part = name.slice(dot + 1);
  if (owner === 'origin') return message.origin[part as Exclude<keyof Origin, 'previous'>];
  return partOf(owner === 'object' ? message.objects[0] : message.objects.find(({ kind }) => kind === owner), part);
}

export function valueOf(name: string, { defaults }: Signal, captures: Captures, message: Message): string | undefined {
  let value = givenValue(name, captures, message);
  if (defaults && Object.hasOwn(defaults, name))
    for (const other of defaults[name] ?? []) value ??= givenValue(other, captures, message);
  return value;
}

export function aboutOf(signal: Signal, captures: Captures, message: Message): ObjectRef | undefined {
  const { about } = signal;
  if (about === undefined) return message.objects[0];
  if (about === 'none') return undefined;
  const { kind } = about;
  const named = message.objects.find((object) => object.kind === kind);
  const name = (about.name && valueOf(about.name, signal, captures, message)) ?? named?.name;
  if (!name) return undefined;
  const given = about.namespace && valueOf(about.namespace, signal, captures, message);
  const namespace = given ?? (named?.name === name ? named.namespace : undefined);
  return refOf({ kind, name, namespace, cluster: message.origin.cluster });
}

export function valuesOfObject(object: ObjectRef, prefix = object.kind): Values {
  return {
    [`${prefix}.kind`]: object.kind,
    [`${prefix}.name`]: object.name,
    [`${prefix}.namespace`]: object.namespace,
  };
}

/** Every value that a hit gives to templates. */
export function allValues(signal: Signal, captures: Captures, message: Message, about: ObjectRef | undefined): Values {
  const values: Values = { ...captures };
  for (const [name, part] of ORIGIN_VALUES) values[name] = message.origin[part];
  for (const object of message.objects.toReversed()) Object.assign(values, valuesOfObject(object));
  const first = about ?? message.objects[0];
  if (first) Object.assign(values, valuesOfObject(first), valuesOfObject(first, 'object'));
  for (const name of Object.keys(signal.defaults ?? {})) values[name] = valueOf(name, signal, captures, message);
  return values;
}
