import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Plugin, ResolvedConfig } from 'vite';
import { parseRule } from '../engine/rules/parse.ts';
import { writeRuleFile } from '../engine/rules/rule-file.ts';

const MODULE = 'virtual:rules';
const FILE = 'rules.jsonl';
/** For the file's path from the chunk that reads it. */
const PLACEHOLDER = '__PATH_OF_RULES__';

function compile(folder: string): { version: string; ruleFile: Buffer } {
  // Separators and line ends are levelled, so that every platform builds the same version.
  const sources = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(?:ts|yaml)$/.test(file))
    .map((file) => file.replaceAll('\\', '/'))
    .sort()
    .map((file) => ({ file, text: readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n') }));
  const version = createHash('sha256').update(JSON.stringify(sources)).digest('hex').slice(0, 8);
  const rules = sources
    .filter(({ file }) => file.endsWith('.yaml'))
    .map(({ file, text }) => parseRule(text, `analyzers/${file}`));
  return { version, ruleFile: writeRuleFile(rules) };
}

/** Validates the built-in rules and compiles them into one file, so that a run parses no rule YAML. */
export function compileRules(): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'compile-rules',
    configResolved: (resolved) => void (config = resolved),
    resolveId: (id) => (id === MODULE ? `\0${id}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const { version, ruleFile } = compile(join(config.root, 'analyzers'));
      // As a file of its own it costs nothing until it is read. Tests have no dist/ to keep it in.
      const isBuild = config.command === 'build';
      if (isBuild) this.emitFile({ type: 'asset', fileName: FILE, source: ruleFile });
      const read = isBuild
        ? `readFileSync(new URL(/* @vite-ignore */ '${PLACEHOLDER}', import.meta.url))`
        : `Buffer.from('${ruleFile.toString('base64')}', 'base64')`;
      const code = `import { readFileSync } from 'node:fs';
        export const version = '${version}';
        export const ruleFile = () => ${read};`;
      return { code, map: { mappings: '' } };
    },
    renderChunk: (code, { fileName }) =>
      code.includes(PLACEHOLDER) ? code.replace(PLACEHOLDER, posix.relative(posix.dirname(fileName), FILE)) : null,
  };
}
