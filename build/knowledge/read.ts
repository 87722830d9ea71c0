import { createHash } from 'node:crypto';
import { PLATFORM_IDS, type Playbooks } from '../../engine/model/index.ts';
import { parseRule } from '../../engine/rules/parse.ts';
import type { Rule } from '../../engine/rules/schema.ts';
import { readErrorClasses } from './error-classes.ts';
import { FOLDER_FILE, readFolders, withFolder } from './folders.ts';
import { readPlaybooks } from './playbooks.ts';
import { type Source, sourcesIn } from './sources.ts';

const isPlaces = ({ file }: Source): boolean => file === 'analyzers/shared/places.yaml';
const isPlaybook = ({ file }: Source): boolean => file.includes('/playbooks/');
export const isErrorClass = ({ file }: Source): boolean => file.startsWith('analyzers/shared/errors/');
const isFolder = ({ file }: Source): boolean => file.endsWith(`/${FOLDER_FILE}`);

/** Such a file would be left out in silence, or read as a rule. */
function refuseMisplaced(source: Source): void {
  const { file } = source;
  if (file.endsWith('.yml')) throw new Error(`${file}: only .yaml files are read. Rename it`);
  if (!isPlaybook(source) && PLATFORM_IDS.some((platform) => file.endsWith(`.${platform}.yaml`)))
    throw new Error(`${file}: this is the name of a playbook's variant. Move it into a folder named playbooks`);
}

/** Reads and checks all YAML under `analyzers/`. Each rule comes with what its folder gives it. */
export function readKnowledge(folder: string): { version: string; rules: Rule[]; playbooks: Playbooks } {
  const sources = sourcesIn(folder);
  sources.forEach(refuseMisplaced);
  const version = createHash('sha256').update(JSON.stringify(sources)).digest('hex').slice(0, 8);
  const yaml = sources.filter(({ file }) => file.endsWith('.yaml'));
  const errors = readErrorClasses(yaml.filter(isErrorClass));
  const books = [...yaml.filter(isPlaybook), ...errors.playbooks];
  const playbooks = { ...readPlaybooks(yaml.find(isPlaces) as Source, books), errors: errors.classes };
  const wordings = Object.fromEntries(errors.classes.map(({ id, any }) => [`error-${id}`, any]));
  const folderOf = readFolders(yaml.filter(isFolder), wordings);
  const files = new Map<string, string>();
  const rules = yaml
    .filter((it) => !isPlaces(it) && !isPlaybook(it) && !isFolder(it) && !isErrorClass(it))
    .map(({ file, text }) => {
      const rule = parseRule(text, file, playbooks, (data) => withFolder(data, folderOf(file), playbooks));
      if (files.has(rule.id))
        throw new Error(`${file}: ${files.get(rule.id)} has the id ${rule.id} too. Choose another`);
      files.set(rule.id, file);
      return rule;
    });
  return { version, rules, playbooks };
}
