import { type MeteredSignal, OVERRUN } from '../match/meter.ts';
import { type Analyzer, NO_PLAYBOOKS, type Playbooks, type Signal, UserError } from '../model/index.ts';
import type { LabCures } from './lab-cures.ts';
import type { Rule } from './schema.ts';

export interface KnownRule extends Analyzer {
  /** Null for a built-in rule. */
  pack: string | null;
  /** What it was compiled from; absent for a TypeScript analyzer. */
  definition?: Rule;
  curedInLab?: LabCures;
}

/** Every rule that an analysis runs. */
export interface Knowledge {
  rules: readonly KnownRule[];
  playbooks: Playbooks;
  version: string;
  /** The signals of all rules, in one list. */
  signals: readonly Signal[];
  signalIndex(rule: string, signal: string): number;
}

/** `vks` of `vks/node-pool-name-invalid` and of `team:vks/other`. */
export function productOf(ruleId: string): string {
  return ruleId.slice(ruleId.indexOf(':') + 1, ruleId.indexOf('/'));
}

/** Without recursion, as a pack may make a chain of any length. */
function refuseCycles(rules: ReadonlyMap<string, KnownRule>): void {
  const isOpen = new Map<string, boolean>();
  const trail = [{ id: '', rest: [...rules.keys()].reverse() }];
  for (let last = trail.at(-1); last; last = trail.at(-1)) {
    const id = last.rest.pop();
    if (id === undefined) {
      isOpen.set(last.id, false);
      trail.pop();
    } else if (isOpen.get(id)) {
      const ids = trail.map((it) => it.id);
      throw new UserError(`Rules explain each other in a cycle: ${[...ids.slice(ids.indexOf(id)), id].join(' > ')}.`);
    } else if (!isOpen.has(id)) {
      isOpen.set(id, true);
      trail.push({ id, rest: rules.get(id)?.explains?.toReversed() ?? [] });
    }
  }
}

export function createKnowledge(given: readonly KnownRule[], version: string, playbooks = NO_PLAYBOOKS): Knowledge {
  // Built-in rules come first, so that where only the first counts, no pack takes their place.
  const rules = given.toSorted((a, b) => Number(a.pack !== null) - Number(b.pack !== null) || (a.id < b.id ? -1 : 1));
  const byId = new Map<string, KnownRule>();
  const signals: MeteredSignal[] = [];
  const indexes = new Map<string, number>();
  for (const rule of rules) {
    if (byId.has(rule.id)) throw new UserError(`Two rules have the id ${rule.id}.`);
    byId.set(rule.id, rule);
    const own = Object.entries(rule.signals ?? {});
    const overrun = signals.length + own.findIndex(([name]) => name === OVERRUN);
    for (const [name, signal] of own) {
      indexes.set(`${rule.id} ${name}`, signals.length);
      signals.push(rule.pack === null ? signal : { ...signal, meter: { pack: rule.pack, overrun } });
    }
  }
  refuseCycles(byId);
  const signalIndex = (rule: string, signal: string): number => {
    const index = indexes.get(`${rule} ${signal}`);
    if (index === undefined) throw new Error(`it declares no signal "${signal}"`);
    return index;
  };
  return { rules, playbooks, version, signals, signalIndex };
}

/** Runs one rule alone. A fallback takes only what the others leave, so for one of those they still look. */
export function isolate(
  rule: KnownRule,
  { rules, playbooks }: Pick<Knowledge, 'rules' | 'playbooks'>,
  ...more: KnownRule[]
): Knowledge {
  const isFallback = Object.values(rule.signals ?? {}).some(({ role }) => role === 'fallback');
  const others = isFallback ? rules.filter(({ id }) => id !== rule.id) : [];
  return createKnowledge(
    [rule, ...more, ...others.map((it) => ({ ...it, explains: [], analyze: () => [] }))],
    '',
    playbooks,
  );
}
