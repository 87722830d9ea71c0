import type { EngineContext } from '../cases/context.ts';
import type { Library } from '../library/library.ts';
import { readPackPart, writePackParts } from '../library/packs.ts';
import { UserError } from '../model/index.ts';
import { compileRule } from '../rules/compile.ts';
import { createKnowledge } from '../rules/knowledge.ts';
import {
  type Pack,
  type PackSummary,
  readIndex,
  type RuleFile,
  sha256Of,
  type StoredPack,
  writeIndex,
} from '../rules/packs/installed.ts';
import { findRule } from './describe.ts';

export function summarizePack({ name, version, description, sha256, local, rules }: Pack): PackSummary {
  return { name, version, description, sha256, local, rules: rules.length };
}

export function packNamed(library: Library, name: string): StoredPack | undefined {
  return readIndex(library).packs.find((pack) => pack.name === name);
}

export function findPack(library: Library, name: string): StoredPack {
  const pack = packNamed(library, name);
  if (!pack) throw new UserError(`No pack named ${name} is installed.`);
  return pack;
}

export function storedFiles(library: Library, name: string): RuleFile[] {
  try {
    return JSON.parse(readPackPart(library, name, 'files') ?? '') as RuleFile[];
  } catch (cause) {
    throw new UserError(`The stored files of the pack ${name} are damaged: install it again.`, { cause });
  }
}

/** Throws if the pack cannot stand beside the rules that the library has. */
export function checkFits(context: EngineContext, pack: Pack): void {
  if (!pack.local && packNamed(context.library, pack.name)?.local) {
    throw new UserError(
      `Rules that were written in this library are in a pack named ${pack.name} too: export and remove that one first.`,
    );
  }
  const others = context.catalogue().rules.filter((rule) => rule.pack !== pack.name);
  createKnowledge([...others, ...pack.rules.map((rule) => compileRule(rule, pack.name))], '');
}

/** Stores all of a pack or none of it, in place of any of the same name. */
export function storePack(context: EngineContext, pack: Pack): PackSummary {
  const { library } = context;
  const summary = summarizePack(pack);
  const rules = JSON.stringify(pack.rules);
  const ids = new Set(pack.rules.map(({ id }) => id));
  library.write(() => {
    checkFits(context, pack);
    const { packs, off } = readIndex(library);
    writePackParts(library, pack.name, { rules, files: JSON.stringify(pack.files) });
    writeIndex(library, {
      packs: [
        ...packs.filter(({ name }) => name !== pack.name),
        { ...summary, digest: sha256Of(rules), storedAt: Date.now() },
      ],
      off: off.filter((id) => ids.has(id) || !id.startsWith(`${pack.name}:`)),
    });
  });
  return summary;
}

export function removePack(library: Library, name: string): void {
  findPack(library, name);
  library.write(() => {
    const { packs, off } = readIndex(library);
    writePackParts(library, name, null);
    writeIndex(library, {
      packs: packs.filter((pack) => pack.name !== name),
      off: off.filter((id) => !id.startsWith(`${name}:`)),
    });
  });
}

export function enableRule(context: EngineContext, id: string, enabled: boolean): void {
  const { library } = context;
  findRule(context.catalogue(), id);
  library.write(() => {
    const { packs, off } = readIndex(library);
    writeIndex(library, { packs, off: [...off.filter((other) => other !== id), ...(enabled ? [] : [id])] });
  });
}
