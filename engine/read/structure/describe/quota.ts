import type { ReadResource } from '../../reader.ts';
import { listIn, setQuota } from '../printed.ts';
import { ResourceBuilder } from '../resource-builder.ts';
import { copy, type Describer, PHASE } from './common.ts';
import { type Entry, find, type Row } from './outline.ts';

const QUOTA_ROW = /^\s*([a-z\d][\w./-]*)\s+(\d\S*)\s+(\d\S*)$/;
const LIMIT_ROW = /^\s*([A-Za-z][\w./-]*)\s+([a-z][\w./-]*)((?:\s+(?:-|\d\S*)){4,5})$/;
const RULER = /^\s*--[\s-]*$/;

/** Tables that stand under a heading with no colon, and the key that each is found by. */
const TABLES = [
  { key: 'Quota', heading: /^Resource\s+Used\s+Hard$/, row: QUOTA_ROW },
  { key: 'Limit Range', heading: /^Type\s+Resource\s+Min\s+Max\s/, row: LIMIT_ROW },
  { key: 'Resource Quotas', heading: /^(?:Resource Quotas|No resource quota\.)$/, row: QUOTA_ROW },
  {
    key: 'Resource Limits',
    heading: /^(?:Resource Limits|No LimitRange resource\.|No resource limits\.)$/,
    row: LIMIT_ROW,
  },
];

export const tableHeaded = (text: string): string | undefined => TABLES.find(({ heading }) => heading.test(text))?.key;

export function isRowOf(key: string | undefined, text: string): boolean {
  const table = TABLES.find((it) => it.key === key);
  return table !== undefined && (table.row.test(text) || RULER.test(text));
}

function setUsage(builder: ResourceBuilder, { text, line }: Row): void {
  const [, resource, used = '', hard = ''] = QUOTA_ROW.exec(text) ?? [];
  if (resource) setQuota(builder, resource, used, hard, line);
}

export const describeQuota: Describer = (builder, entries) => {
  copy(builder, entries, [['Scopes', 'spec.scopes', listIn]]);
  for (const row of find(entries, 'Quota')?.rows ?? []) setUsage(builder, row);
};

const LIMIT_COLUMNS = ['min', 'max', 'defaultRequest', 'default', 'maxLimitRequestRatio'];

function setLimits(builder: ResourceBuilder, at: string[], entry: Entry | undefined): void {
  let index = -1;
  let open = { type: '', resources: new Set<string>() };
  for (const { text, line } of entry?.rows ?? []) {
    const [, type = '', resource, cells = ''] = LIMIT_ROW.exec(text) ?? [];
    if (!resource) continue;
    if (type !== open.type || open.resources.has(resource)) {
      open = { type, resources: new Set() };
      builder.set([...at, ++index], { type }, line);
    }
    open.resources.add(resource);
    for (const [column, cell] of cells.trim().split(/\s+/).entries()) {
      if (cell !== '-') builder.set([...at, index, LIMIT_COLUMNS[column] ?? '', resource], cell, line);
    }
  }
}

export const describeLimitRange: Describer = (builder, entries) =>
  setLimits(builder, ['spec', 'limits'], find(entries, 'Limit Range'));

/** Its LimitRanges are printed without their names, so their items are kept in `limits`, which the API has not. */
export const describeNamespace: Describer = (builder, entries) => {
  copy(builder, entries, PHASE);
  setLimits(builder, ['limits'], find(entries, 'Resource Limits'));
};

/** The quotas that a namespace's description holds. */
export function quotasIn(entries: readonly Entry[], namespace: string): ReadResource[] {
  const quotas: { name: string; builder: ResourceBuilder; endLine: number }[] = [];
  for (const row of find(entries, 'Resource Quotas')?.rows ?? []) {
    const [, key, value = ''] = /^\s+(Name|Scopes):\s+(\S.*)/.exec(row.text) ?? [];
    if (key === 'Name') quotas.push({ name: value, builder: new ResourceBuilder(row.line), endLine: row.line });
    const quota = quotas.at(-1);
    if (!quota || row.text === '') continue;
    if (key === 'Scopes') quota.builder.set('spec.scopes', listIn(value), row.line);
    setUsage(quota.builder, row);
    quota.endLine = row.line;
  }
  const kind = { kind: 'ResourceQuota', group: '' };
  return quotas.map(({ name, builder, endLine }) => builder.finish(kind, name, namespace, endLine));
}
