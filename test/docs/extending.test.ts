import { readFileSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readPlaybooks } from '../../build/knowledge/playbooks.ts';
import { compileRule } from '../../engine/rules/compile.ts';
import { runExamples } from '../../engine/rules/examples.ts';
import { isolate } from '../../engine/rules/knowledge.ts';
import { parseRule } from '../../engine/rules/parse.ts';
import { stepsOn } from '../../engine/rules/playbooks/routes.ts';
import { readFaults } from '../../lab/trial/fault.ts';
import { analyzeInScratch, inputsOf } from '../../engine/pipeline/scratch.ts';
import { knowledge } from '../support/analyze.ts';
import { writeTree } from '../support/library.ts';
import { testReaderExamples } from '../support/reader-examples.ts';

const ROOT = fileURLToPath(new URL('../../', import.meta.url)).replaceAll('\\', '/');
const sourceOf = (file: string) => ({ file, text: readFileSync(ROOT + file, 'utf8') });
const blocks = [...sourceOf('docs/extending.md').text.matchAll(/```(?:yaml|ts)\n(?:#|\/\/) (\S+)\n([^]*?)```/g)];
const [rule, check, variant, reader, fault, ...others] = blocks.map(([, file, text]) => ({ file, text }));

/** Loads it from a temporary folder, with the imports that it would have in its place. */
function load({ file, text }) {
  const moved = text.replace(/(?<=from ')\.[^']+/g, (path) => posix.join(ROOT, posix.dirname(file), path));
  return import(join(writeTree({ 'example.ts': moved }), 'example.ts'));
}

async function faultsOf(known) {
  const results = await runExamples(known, (files) => analyzeInScratch(inputsOf(files), isolate(known, knowledge)));
  return results.map((result) => result.fault);
}

test('the page has no example that is not run here', () => expect(others).toEqual([]));

test('the rule passes its examples', async () => {
  expect(await faultsOf(compileRule(parseRule(rule.text, rule.file, knowledge.playbooks), null))).toEqual([null, null]);
});

test('the check passes its examples', async () => {
  expect(await faultsOf({ ...(await load(check)).default, pack: null })).toEqual([null, null]);
});

test('the variant changes the step on its platform alone', () => {
  const books = ['restart-kubelet', 'ask-supervisor-support'].map((it) =>
    sourceOf(`analyzers/shared/playbooks/${it}.yaml`),
  );
  const playbooks = readPlaybooks(sourceOf('analyzers/shared/places.yaml'), [...books, variant]);
  const commandOn = (platform) =>
    stepsOn([platform], [{ use: 'restart-kubelet' }], { playbooks, values: null })[0].command;
  expect(commandOn('kind')).toBe('docker exec {{node}} systemctl restart kubelet');
  expect(commandOn('kubeadm')).toBe('systemctl restart kubelet');
});

testReaderExamples(basename(reader.file, '.ts'), () => load(reader));

test('the fault can be read, and names a rule that exists', () => {
  const [{ rule: id }] = readFaults(writeTree({ [fault.file]: fault.text }));
  expect(knowledge.rules.map((it) => it.id)).toContain(id);
});
