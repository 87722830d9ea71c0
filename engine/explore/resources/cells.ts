import { LRUCache } from 'lru-cache';
import { conditionsOf, type JsonObject, listAt, objectAt, type Resource, textAt, timeAt } from '../../model/index.ts';
import { maskResource } from '../../redact/resource.ts';
import { hostFinder } from '../../snapshot/host-finder.ts';
import type { BundleStore } from '../../store/store.ts';
import { selectText } from './json-path.ts';
import { type Columns, KNOWN_COLUMNS } from './known-columns.ts';
import { badConditions } from './status.ts';
import type { Cell } from './types.ts';

const MAX_CELL = 400;
const KEPT_CELLS = 5000;
const UNITS = { y: 31_536_000_000, d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000 };
const PRINTED_AGE = /^(?:\d+[ydhms]){1,3}(?= |$)/;
const ACRONYMS = /\b(?:ips?|os|az|pv|url|cpu|id)\b/gi;

const FALLBACK: Columns = {
  Phase: (body) => textAt(body, 'status.phase') ?? textAt(body, 'status.state') ?? '',
  Reason: (body) => textAt(body, 'status.reason') ?? textAt(body, 'status.failureReason') ?? '',
  Node: '.status.nodeRef.name',
  Conditions: (body) =>
    badConditions(body) ||
    conditionsOf(body)
      .flatMap(({ type, status }) =>
        status === 'True' ? type : /^(?:False|Unknown)$/.test(status) ? [] : `${type}=${status}`,
      )
      .join(', '),
};

/** `UP-TO-DATE` becomes `Up to date`, so that a table's column and ours are one. */
function titleOf(heading: string): string {
  if (/[a-z]/.test(heading)) return heading;
  const words = heading.toLowerCase().replaceAll('-', ' ').replace('(s)', 's').replace('storageclass', 'storage class');
  return words.replace(ACRONYMS, (word) => word.toUpperCase()).replace(/^./, (first) => first.toUpperCase());
}

function ageText(milliseconds: number): string {
  const [unit, size] = Object.entries(UNITS).find(([, length]) => milliseconds >= 2 * length) ?? ['s', 1000];
  return `${Math.floor(milliseconds / size)}${unit}`;
}

/** A time is shown as its age when the bundle was collected. */
function cellOf(text: string, now: number | null): Cell {
  const time = timeAt(text, '');
  if (time !== null && now !== null) return { text: ageText(Math.max(0, now - time)), order: now - time };
  const parts = [...(PRINTED_AGE.exec(text)?.[0] ?? '').matchAll(/(\d+)(\w)/g)];
  const order = parts.reduce((sum, [, count, unit]) => sum + Number(count) * UNITS[unit as keyof typeof UNITS], 0);
  if (parts.length > 0) return { text, order };
  return text.length > MAX_CELL ? `${text.slice(0, MAX_CELL)}…` : text;
}

/** Every host has a unit called `kubelet`, so only the host tells the rows apart. */
function hostReader(store: BundleStore): (resource: Resource) => string {
  let hostOf: ReturnType<typeof hostFinder> | undefined;
  return (resource) => (hostOf ??= hostFinder(store.logTable.all(), store))(resource) ?? '';
}

function printerColumns(store: BundleStore, { kind, group, body }: Resource): Columns | undefined {
  // A CRD is named for its plural and its group, so few bodies need loading.
  const definition = store
    .resources('CustomResourceDefinition')
    .find((crd) => group && crd.name.endsWith(`.${group}`) && textAt(crd.body, 'spec.names.kind') === kind)?.body;
  const versions = listAt(definition, 'spec.versions');
  const version = versions.find((it) => textAt(body, 'apiVersion') === `${group}/${textAt(it, 'name')}`) ?? versions[0];
  const columns = [
    ...listAt(version, 'additionalPrinterColumns'),
    ...listAt(definition, 'spec.additionalPrinterColumns'),
  ].map((it) => [titleOf(textAt(it, 'name') ?? ''), textAt(it, 'jsonPath') ?? textAt(it, 'JSONPath') ?? ''] as const);
  return columns.length > 0 ? Object.fromEntries(columns) : undefined;
}

/** Gives the cells of resources by title, masked, and without those that are empty. */
export function cellReader(store: BundleStore, now: number | null): (resource: Resource) => Map<string, Cell> {
  const mask = store.masker();
  const hostOf = hostReader(store);
  const printed = new Map<string, Columns | undefined>();

  function textsOf(resource: Resource): [string, string][] {
    const { kind, group, body } = resource;
    const own = objectAt(body, 'columns');
    const headings = Object.keys(own).filter((heading) => heading !== 'NAME' && heading !== 'NAMESPACE');
    if (headings.length > 0) return headings.map((heading) => [titleOf(heading), textAt(own, [heading]) ?? '']);
    const type = `${kind} ${textAt(body, 'apiVersion') ?? group}`;
    if (!printed.has(type)) printed.set(type, printerColumns(store, resource));
    const defined = printed.get(type);
    // Other groups reuse the names of built-in kinds.
    const isBuiltIn = !group.includes('.') || /(?:^|\.)(?:k8s|bosh|config\.openshift)\.io$/.test(group);
    const columns = defined ?? (isBuiltIn ? KNOWN_COLUMNS.get(kind) : undefined) ?? FALLBACK;
    // A CRD's column may point at any field, and only its key may show that it is a secret.
    const shown: JsonObject = defined ? maskResource(resource, (text) => text) : body;
    const host: Columns = group === 'systemd' || group === 'cri' ? { Host: () => hostOf(resource) } : {};
    return Object.entries(kind === 'Event' ? columns : { ...host, ...columns, Age: '.metadata.creationTimestamp' }).map(
      ([title, read]) => [title, typeof read === 'string' ? selectText(shown, read) : read(shown)],
    );
  }

  // Most texts are in many rows.
  const cells = new LRUCache<string, Cell>({ max: KEPT_CELLS, memoMethod: (text) => cellOf(mask(text), now) });
  return (resource) => {
    const byTitle = new Map<string, Cell>();
    for (const [title, text] of textsOf(resource)) if (text) byTitle.set(title, cells.memo(text));
    return byTitle;
  };
}
