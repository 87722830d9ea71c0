import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { testPath } from '../../engine/authoring/test.ts';
import { knowledge } from '../support/analyze.ts';
import { writeTree } from '../support/library.ts';

const guide = readFileSync(new URL('../../docs/writing-a-rule.md', import.meta.url), 'utf8');
const blocks = [...guide.matchAll(/```yaml\n# storage-team\/(\S+)\n([^]*?)```/g)];
const files = Object.fromEntries(blocks.map(([, path, text]) => [path, text]));
const run = (pack: Record<string, string>) => testPath(writeTree(pack), knowledge, new AbortController().signal);

test("the guide's files are a pack whose examples pass", async () => {
  expect(blocks).toHaveLength(guide.split('```yaml').length - 1);
  expect(await run(files)).toEqual({ rules: 2, examples: 4, problemCount: 0, problems: [], failures: [] });
});

test('the guide shows a mistake as it is reported', async () => {
  const faulty = files['pool-full.yaml'].replace('severity: error', 'severity: fatal');
  const [{ file, line, text }] = (await run({ ...files, 'pool-full.yaml': `# its name\n${faulty}` })).problems;
  expect(guide).toContain(`${file}:${line}: ${text}`);
});
