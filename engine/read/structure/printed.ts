import type { Json, JsonObject } from '../../model/index.ts';
import { given, type ResourceBuilder } from './resource-builder.ts';

// Values that kubectl prints in the same short form in tables and in `describe`.

export const numberOrName = (text: string): number | string => (/^\d{1,15}$/.test(text) ? Number(text) : text);

/** The items of `a,b,c + 4 more...` that are shown. */
export function listIn(text: string | undefined): string[] {
  return (
    given(text)
      ?.replace(/ \+ \d+ more\.*$/, '')
      .match(/[^\s,]+/g) ?? []
  );
}

/** `a=b,c=d`. Undefined where the text is something else. */
export function labelsIn(text: string | undefined): JsonObject | undefined {
  if (text === '<none>') return {};
  const pairs = listIn(text).map((pair) => /^([\w./-]+)=([\w.-]*)$/.exec(pair));
  if (pairs.length === 0 || pairs.includes(null)) return undefined;
  return Object.fromEntries(pairs.map((pair) => [pair?.[1] ?? '', pair?.[2]]));
}

const REQUIREMENT = /^(!?)([\w./-]+)(?:(==?|!=)([\w.-]*)| (in|notin) \(([^()]*)\))?$/;

/** `a=b,c in (d,e),!f`. Undefined unless all of it is understood, since a part of a selector selects more. */
export function selectorIn(text: string | undefined): JsonObject | undefined {
  if (text === '<none>') return {};
  const labels: [string, string][] = [];
  const matchExpressions: Json[] = [];
  const parts = given(text)?.match(/(?:[^,(]|\([^()]*\)?)+/g) ?? [];
  for (const part of parts) {
    const [, not, key, sign, value = '', word, values] = REQUIREMENT.exec(part) ?? [];
    if (!key) return undefined;
    if (sign === '!=') matchExpressions.push({ key, operator: 'NotIn', values: [value] });
    else if (sign) labels.push([key, value]);
    else if (word) matchExpressions.push({ key, operator: word === 'in' ? 'In' : 'NotIn', values: listIn(values) });
    else matchExpressions.push({ key, operator: not ? 'DoesNotExist' : 'Exists' });
  }
  if (parts.length === 0) return undefined;
  return {
    ...(labels.length > 0 && { matchLabels: Object.fromEntries(labels) }),
    ...(matchExpressions.length > 0 && { matchExpressions }),
  };
}

const ACCESS_MODES = new Map([
  ['RWO', 'ReadWriteOnce'],
  ['ROX', 'ReadOnlyMany'],
  ['RWX', 'ReadWriteMany'],
  ['RWOP', 'ReadWriteOncePod'],
]);

export function accessModesIn(text: string | undefined): string[] | undefined {
  const modes = listIn(text).map((mode) => ACCESS_MODES.get(mode) ?? mode);
  return modes.length > 0 ? modes : undefined;
}

/** `namespace/name` */
export function namespacedIn(text: string | undefined): JsonObject | undefined {
  const [, namespace, name] = /^([^\s/]+)\/(\S+)$/.exec(text ?? '') ?? [];
  return name ? { namespace, name } : undefined;
}

/** `Deployment/web` */
export function referenceIn(text: string | undefined): JsonObject | undefined {
  const [, kind, name] = /^(\w+)\/(\S+)$/.exec(text ?? '') ?? [];
  return name ? { kind, name } : undefined;
}

export const DEFAULT_CLASS = ['metadata', 'annotations', 'storageclass.kubernetes.io/is-default-class'];

export function setQuota(builder: ResourceBuilder, resource: string, used: string, hard: string, line?: number): void {
  builder.set(['spec', 'hard', resource], hard, line);
  builder.set(['status', 'hard', resource], hard, line);
  builder.set(['status', 'used', resource], used, line);
}
