import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import { type Playbooks, UserError } from '../../model/index.ts';
import { lineOfField, readRule, readYaml, type RuleProblem, type RuleReading } from '../parse.ts';
import { RULE_FORMAT } from '../schema.ts';
import { excessOf, isReservedName, PACK_BOUNDS, packRuleMistakes, RESERVED_NAME } from './bounds.ts';
import { MANIFEST, type PackContent, readPackFiles } from './files.ts';
import type { Pack } from './installed.ts';

const MAX_PROBLEMS = 100;
const TOO_LARGE = `expected a plain file of at most ${PACK_BOUNDS.fileBytes / 1024} KiB`;

const manifestSchema = z.strictObject({
  format: z.literal(RULE_FORMAT),
  name: z
    .string()
    .regex(/^[a-z][a-z\d-]{0,39}$/, 'expected up to 40 lower-case letters, digits and dashes')
    .refine((name) => !isReservedName(name), RESERVED_NAME),
  version: z
    .union([z.string(), z.int()], "expected a version such as 1.4.0, or '1.4' in quotes")
    .transform(String)
    .pipe(z.string().regex(/^\w[\w.+-]{0,39}$/, 'expected a version such as 1.4.0')),
  description: z.string().max(500).default(''),
});

type PackReading =
  | { pack: Pack; problems?: undefined; problemCount?: undefined }
  | { pack?: undefined; problems: PackProblem[]; problemCount: number };

const faulty = (problems: PackProblem[]): PackReading => ({
  problems: problems.slice(0, MAX_PROBLEMS),
  problemCount: problems.length,
});

/** Reads a rule that nobody has vouched for. */
export function readPackRule(yaml: string | null, playbooks: Playbooks, pack?: string): RuleReading {
  if (yaml === null || Buffer.byteLength(yaml) > PACK_BOUNDS.fileBytes)
    return { problems: [{ line: 1, text: TOO_LARGE }] };
  return readRule(yaml, playbooks, (rule) => [...packRuleMistakes(rule, pack)]);
}

async function readContent(
  { files, sha256 }: PackContent,
  playbooks: Playbooks,
  signal?: AbortSignal,
): Promise<PackReading> {
  const ofManifest = (text: string): PackReading => faulty([{ file: MANIFEST, line: 1, text }]);
  const manifestText = files.get(MANIFEST);
  if (typeof manifestText !== 'string') return ofManifest(TOO_LARGE);
  const manifest = readYaml(manifestText, manifestSchema);
  if (manifest.problems) return faulty(manifest.problems.map((it) => ({ file: MANIFEST, ...it })));
  const paths = [...files.keys()].filter((path) => path !== MANIFEST).sort();
  if (paths.length === 0 || paths.length > PACK_BOUNDS.files)
    return ofManifest(`expected from 1 to ${PACK_BOUNDS.files} rules beside it, not ${paths.length}`);

  const { name, version, description } = manifest.value;
  const pack: Pack = { name, version, description, sha256, local: false, rules: [], files: [] };
  const problems: PackProblem[] = [];
  const pathById = new Map<string, string>();
  for (const path of paths) {
    await setImmediate(undefined, { signal });
    const yaml = files.get(path) ?? null;
    const { rule, problems: own = [] } = readPackRule(yaml, playbooks, name);
    for (const it of own) problems.push({ file: path, ...it });
    if (!rule || yaml === null) continue;
    const other = pathById.get(rule.id);
    if (other !== undefined) {
      const line = lineOfField(yaml, ['id']);
      problems.push({ file: path, line, text: `id: expected a unique id, but ${other} has it too` });
    }
    pathById.set(rule.id, path);
    pack.rules.push(rule);
    pack.files.push({ id: rule.id, path, yaml });
  }
  if (problems.length > 0) return faulty(problems);
  const excess = excessOf(pack.rules);
  return excess ? ofManifest(excess) : { pack };
}

/** A whole pack, or the mistakes in it. Null when the path is no pack. */
export async function readPack(path: string, playbooks: Playbooks, signal?: AbortSignal): Promise<PackReading | null> {
  const content = await readPackFiles(path);
  return content && readContent(content, playbooks, signal);
}

export function notAPack(path: string): UserError {
  return new UserError(`${path} is not a rule pack: expected a folder or tgz with a ${MANIFEST} at its top.`);
}

export interface PackProblem extends RuleProblem {
  file: string;
}
