import type { FieldPath, Json } from '../../../model/index.ts';
import type { ResourceBuilder } from '../resource-builder.ts';
import { plainValue } from '../yaml/scalar.ts';
import { childrenOf, type Entry, entryOf, itemsOf, PROSE_KEY, takeProse } from './outline.ts';

// kubectl describes a kind that it has no describer for by printing its fields, sorted, with prettified keys.

/** `Cluster Network` was `clusterNetwork`, and `API Version` was `apiVersion`. Keys with other signs are unchanged. */
function apiKey(label: string): string {
  if (!/^[A-Z][A-Za-z -]*$/.test(label)) return label;
  const word = (part: string): string => part.replace(/^\S+/, (first) => first.toLowerCase()).replaceAll(' ', '');
  return label.split(' - ').map(word).join('-');
}

const FREE_MAP = /(?:[lL]abels|[aA]nnotations|[sS]elector|^data|Args)$/;
const NOT_PLURAL =
  /(?:ss|us|tls|dns|^os|[oO]ptions|[sS]ettings|[cC]redentials|^resources|^properties|^values|^parameters|^details)$/;
const LISTS =
  /^(?:conditions|machineDeployments|machinePools|nodePools|addresses|ownerReferences|managedFields|env|fetch)$/;

/** Nothing marks where an item starts, but keys come in order: one that sorts before the last starts the next. */
function itemsIn(entries: readonly Entry[]): Entry[][] {
  const split = (starts: (key: string, item: Set<string>, previous: string) => boolean): Entry[][] => {
    const items: Entry[][] = [];
    let keys = new Set<string>();
    let previous = '';
    for (const entry of entries) {
      const key = apiKey(entry.key);
      if (items.length === 0 || starts(key, keys, previous)) {
        items.push([]);
        keys = new Set();
      }
      items.at(-1)?.push(entry);
      keys.add((previous = key));
    }
    return items;
  };
  const byRepeat = split((key, item) => item.has(key));
  const byOrder = split(
    (key, item, previous) => item.has(key) || (key < previous && key.toLowerCase() < previous.toLowerCase()),
  );
  // Text that was edited by hand is not sorted.
  return byOrder.length <= byRepeat.length ? byOrder : byRepeat;
}

/** A list of one item looks like an object, so there the key has to tell. */
function isList(key: string, children: readonly Entry[]): boolean {
  const keys = new Set(children.map((child) => child.key));
  if (keys.size < children.length || LISTS.test(key)) return true;
  const plural = key.endsWith('s') && !NOT_PLURAL.test(key) && !FREE_MAP.test(key);
  return plural && ['Name', 'Type', 'Key', 'Path', 'Secret Ref'].some((name) => keys.has(name));
}

function scalarOf(text: string, key: string): Json {
  if (text === '<nil>') return null;
  // A condition's True is text; a boolean is printed in lower case.
  return /^(?:true|false|-?\d+)$/.test(text) && !/^name$|ersion$/.test(key) ? plainValue(text) : text;
}

function setLeaf(builder: ResourceBuilder, path: FieldPath, entry: Entry): void {
  const key = String(path.at(-1));
  const more = entry.rows.filter(({ text }) => text !== '');
  const inStatus = path[0] === 'status';
  if (more.length > 0 && inStatus && PROSE_KEY.test(key)) return builder.set(path, takeProse(entry), entry.line);
  for (const row of more) row.loose = true;
  const isText = more.length > 0 && !inStatus && /[\s:#{]|^-/.test(entry.value);
  const text = [entry.value, ...entry.rows.map((row) => row.text)].join('\n').trim();
  builder.set(path, isText ? text : scalarOf(entry.value, key), entry.line);
}

const MAX_DEPTH = 60;

export function setGeneric(builder: ResourceBuilder, parent: FieldPath, entry: Entry): void {
  const key = apiKey(entry.key);
  const path = [...parent, key];
  const first = entry.rows.find(({ text }) => text !== '');
  if (entry.value !== '' || !first || first.indent <= entry.row.indent || path.length > MAX_DEPTH) {
    if (entry.value === '' && !first && /^(?:metadata|spec|status)$/.test(key))
      return builder.set(path, {}, entry.line);
    return setLeaf(builder, path, entry);
  }
  if (!entryOf(first, false) && !/^\s*[A-Z][\w ]*: /.test(first.text)) {
    builder.set(path, [], entry.line);
    for (const [index, { text, line }] of itemsOf(entry).entries()) builder.set([...path, index], text, line);
    return;
  }
  const children = childrenOf(entry);
  const list = isList(key, children);
  builder.set(path, list ? [] : {}, entry.line);
  for (const [index, item] of (list ? itemsIn(children) : [children]).entries()) {
    for (const child of item) setGeneric(builder, list ? [...path, index] : path, child);
  }
}
