import { createHash } from 'node:crypto';
import type { Library } from '../../library/library.ts';
import { readPackPart } from '../../library/packs.ts';
import { getSetting, setSetting } from '../../library/settings.ts';
import { type Json, messageOf } from '../../model/index.ts';
import { compileRule } from '../compile.ts';
import { createKnowledge, type Knowledge, type KnownRule } from '../knowledge.ts';
import type { Rule } from '../schema.ts';

const KEY = 'packs';

export interface StoredPack extends PackSummary {
  /** Of its compiled rules, which are validated when they are stored and never again. */
  digest: string;
  /** Tells other processes of a repair, which changes nothing else. */
  storedAt: number;
}

/** Small, so that it can be read before each use to see what another process has changed. */
interface PackIndex {
  packs: StoredPack[];
  /** The ids of the rules that are switched off. */
  off: string[];
}

/** Every rule, whether it is in force or not. */
export interface Catalogue {
  rules: readonly KnownRule[];
  packs: InstalledPack[];
  off: ReadonlySet<string>;
  knowledge: Knowledge;
}

export const sha256Of = (data: string | Buffer): string => createHash('sha256').update(data).digest('hex');

export function readIndex(library: Library): PackIndex {
  return (getSetting(library, KEY) as PackIndex | undefined) ?? { packs: [], off: [] };
}

export function writeIndex(library: Library, { packs, off }: PackIndex): void {
  const sorted = { packs: packs.toSorted((a, b) => (a.name < b.name ? -1 : 1)), off: off.toSorted() };
  setSetting(library, KEY, sorted as unknown as Json);
}

export function storedRules(library: Library, { name, digest }: StoredPack): Rule[] {
  const json = readPackPart(library, name, 'rules') ?? '';
  if (sha256Of(json) !== digest) throw new Error('its stored rules are damaged, so install it again');
  return JSON.parse(json) as Rule[];
}

/** Stands in for rules that could not be loaded, so that every analysis says that they are missing. */
export function missingRules(pack: string, reason: string): KnownRule {
  return {
    id: `${pack}:*`,
    pack,
    title: '',
    description: '',
    severity: 'info',
    source: '',
    examples: { matches: [], ignores: [] },
    analyze() {
      throw new Error(reason);
    },
  };
}

export function loadCatalogue(library: Library, builtIn: Knowledge, index: PackIndex): Catalogue {
  let rules = builtIn.rules;
  const off = new Set(index.off);
  if (index.packs.length + off.size === 0) return { rules, packs: [], off, knowledge: builtIn };

  const missing: KnownRule[] = [];
  const packs = index.packs.map((pack): InstalledPack => {
    const { digest: _digest, storedAt: _storedAt, ...summary } = pack;
    try {
      rules = rules.concat(storedRules(library, pack).map((rule) => compileRule(rule, pack.name)));
      return { ...summary, fault: null };
    } catch (error) {
      const fault = `The pack ${pack.name} could not be loaded: ${messageOf(error)}.`;
      missing.push(missingRules(pack.name, fault));
      return { ...summary, fault };
    }
  });
  const inForce = [index.packs.map(({ digest }) => digest), index.off, missing.map(({ id }) => id)];
  const version = `${builtIn.version}+${sha256Of(JSON.stringify(inForce)).slice(0, 8)}`;
  const knowledge = createKnowledge(
    [...rules.filter(({ id }) => !off.has(id)), ...missing],
    version,
    builtIn.playbooks,
  );
  return { rules, packs, off, knowledge };
}

export interface Pack extends Omit<PackSummary, 'rules'> {
  rules: Rule[];
  files: RuleFile[];
}

export interface PackSummary {
  name: string;
  version: string;
  description: string;
  /** What `sha256sum` prints for an archive; for a folder, a hash of its rules. Null for a local pack. */
  sha256: string | null;
  rules: number;
  /** Its rules were written in this library, and can be edited here. */
  local: boolean;
}

export interface InstalledPack extends PackSummary {
  /** Why its rules are not in force, if they are not. */
  fault: string | null;
}

/** A rule as its author wrote it. */
export interface RuleFile {
  id: string;
  path: string;
  yaml: string;
}
