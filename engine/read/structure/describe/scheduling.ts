import { type JsonObject, toPath } from '../../../model/index.ts';
import { selectorIn } from '../printed.ts';
import type { ResourceBuilder } from '../resource-builder.ts';
import { setPairs } from './common.ts';
import { type Entry, find, itemsOf } from './outline.ts';

const TOLERATION = /^([\w./-]*?)(?:=([\w.-]*))?(:Exists|:Equal)?(?::(\w+))?( ?op=Exists)?(?: ?for (-?\d+)s)?$/;

/** `showsOperator`: old versions never print `op=Exists`, so there a key with no value is taken to match any. */
function tolerationIn(text: string, showsOperator: boolean): JsonObject | undefined {
  const match = text.startsWith('op=Exists') ? TOLERATION.exec(` ${text}`) : TOLERATION.exec(text);
  if (!match) return undefined;
  const [, key, value, old, effect, exists, seconds] = match;
  const matchesAny = exists !== undefined || old === ':Exists' || !key || (!value && !showsOperator);
  return {
    ...(key && { key }),
    operator: matchesAny ? 'Exists' : 'Equal',
    ...(value && { value }),
    ...(effect && { effect }),
    ...(seconds && { tolerationSeconds: Number(seconds) }),
  };
}

function setTolerations(builder: ResourceBuilder, at: string, entry: Entry | undefined): void {
  if (!entry) return;
  // Old versions print nothing for the one that tolerates everything.
  const items = [...(entry.value === '' ? [{ text: '', line: entry.line }] : []), ...itemsOf(entry)];
  // Only new versions print a template's tolerations at all.
  const showsOperator = at !== 'spec' || items.some(({ text }) => text.includes('op=Exists'));
  builder.set(`${at}.tolerations`, [], entry.line);
  let count = 0;
  for (const { text, line } of items) {
    const toleration = tolerationIn(text, showsOperator);
    if (toleration) builder.set(`${at}.tolerations.${count++}`, toleration, line);
  }
}

const SPREAD = /^(\S+):(\w+) when max skew (\d+) is exceeded(?: for selector (.*))?$/;

/** What a pod's spec, which is at `at`, asks of a node. Affinity is never printed. */
export function setPlacement(builder: ResourceBuilder, at: string, entries: readonly Entry[]): void {
  setPairs(builder, toPath(`${at}.nodeSelector`), find(entries, 'Node-Selectors'));
  setTolerations(builder, at, find(entries, 'Tolerations'));
  let count = 0;
  for (const { text, line } of itemsOf(find(entries, 'Topology Spread Constraints'))) {
    const [, topologyKey, whenUnsatisfiable, skew, selector] = SPREAD.exec(text) ?? [];
    if (!topologyKey) continue;
    const constraint = `${at}.topologySpreadConstraints.${count++}`;
    builder.set(constraint, { topologyKey, whenUnsatisfiable, maxSkew: Number(skew) }, line);
    builder.set(`${constraint}.labelSelector`, selectorIn(selector), line);
  }
}
