import { writeFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { parseDocument, stringify } from 'yaml';
import { END_OF_ARCHIVE, textMember } from '../cases/case-file/members.ts';
import type { EngineContext } from '../cases/context.ts';
import { UserError } from '../model/index.ts';
import { MANIFEST } from '../rules/packs/files.ts';
import { sha256Of, storedRules } from '../rules/packs/installed.ts';
import { readPackRule } from '../rules/packs/read.ts';
import { lineOfField } from '../rules/parse.ts';
import { RULE_FORMAT } from '../rules/schema.ts';
import { replaceFile } from '../system/replace-file.ts';
import { testRule } from './author.ts';
import { findPack, storedFiles } from './change.ts';
import { confidentialIn } from './private-text.ts';
import { scrubRule } from './scrub.ts';
import type { ExportedPack } from './types.ts';

/** Short enough for a plain tar header. */
const MAX_NAME = 80;

interface Exported {
  /** As it is in the library. */
  stored: { id: string; yaml: string };
  id: string;
  yaml: string;
}

const refusal = (id: string, why: string): UserError =>
  new UserError(`Nothing was exported: the rule ${id} ${why}. Edit it, and export again.`);

/** The pack's rules as they may leave the library. Each that had to change is tested again. */
async function scrubbedRules(context: EngineContext, name: string): Promise<Exported[]> {
  const files = storedFiles(context.library, name);
  const confidential = confidentialIn(
    context,
    files.map(({ yaml }) => yaml),
  );
  const compiled = new Map(storedRules(context.library, findPack(context.library, name)).map((it) => [it.id, it]));
  const exported: Exported[] = [];
  for (const stored of files) {
    const own = compiled.get(stored.id);
    if (!own) throw new UserError(`The stored files of the pack ${name} are damaged: install it again.`);
    const { yaml, stuck } = scrubRule(own, stored.yaml, confidential);
    if (stuck)
      throw refusal(stored.id, `depends on a secret, host or address on line ${lineOfField(stored.yaml, stuck)}`);
    const { rule, problems: mistakes = [] } =
      yaml === stored.yaml ? { rule: undefined } : readPackRule(yaml, context.builtIn().playbooks, name);
    const [fault] = rule ? await testRule(rule, yaml, context.knowledge()) : mistakes;
    if (fault) throw refusal(stored.id, `does not work without its secrets, hosts and addresses (${fault.text})`);
    exported.push({ stored, id: rule?.id ?? stored.id, yaml });
  }
  return exported;
}

/** Ids that have lost a name may have become equal, and other rules may refer to them. */
function withDistinctIds(rules: Exported[]): Exported[] {
  const taken = new Set(rules.flatMap(({ id, stored }) => (id === stored.id ? id : [])));
  const renamed = new Map<string, string>();
  for (const { id: stem, stored } of rules.filter((it) => it.id !== it.stored.id)) {
    let id = stem;
    for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
    taken.add(id);
    renamed.set(stored.id, id);
  }
  return rules.map(({ stored, id: scrubbed, yaml }) => {
    const id = renamed.get(stored.id) ?? scrubbed;
    const referring = yaml.replace(/[a-z\d-]+:[a-z\d-]+\/[a-z\d-]+/g, (other) => renamed.get(other) ?? other);
    if (id === scrubbed) return { stored, id, yaml: referring };
    const document = parseDocument(referring);
    document.set('id', id);
    return { stored, id, yaml: document.toString({ lineWidth: 0 }) };
  });
}

/** Writes a pack as a tgz. The destination is replaced only by a whole file, and the library's rules stay as they are. */
export async function exportPack(context: EngineContext, name: string, destination: string): Promise<ExportedPack> {
  const { version, description } = findPack(context.library, name);
  const rules = withDistinctIds(await scrubbedRules(context, name));
  const manifest = stringify({ format: RULE_FORMAT, name, version, description: description || undefined });
  const members = [...textMember(`${name}/${MANIFEST}`, manifest)];
  for (const [index, { id, yaml }] of rules.entries()) {
    // Named by id, so that no path from someone's archive is passed on.
    const path = id.slice(name.length + 1);
    const fitted = path.length > MAX_NAME ? `${path.slice(0, MAX_NAME)}.${index}` : path;
    members.push(...textMember(`${name}/${fitted}.yaml`, yaml));
  }
  const archive = gzipSync(Buffer.concat([...members, END_OF_ARCHIVE]));
  await replaceFile(destination, (partial) => writeFile(partial, archive, { flag: 'wx' }));
  const changed = rules.flatMap(({ stored, yaml }) => (yaml === stored.yaml ? [] : stored.id));
  return { sha256: sha256Of(archive), changed };
}
