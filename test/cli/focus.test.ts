import { expect, it } from 'vitest';
import { CLUSTERS } from '../engine/report/clusters.ts';
import { commandLine } from '../support/cli.ts';
import { writeTree } from '../support/library.ts';

it('says when nothing matches --focus, or a word of it', async () => {
  const { run } = commandLine();
  const input = writeTree(CLUSTERS);
  const focused = (...flags: string[]) => run(['analyze', input, '--no-save', '--focus', ...flags]);
  expect((await focused('zebra')).stdout).toContain('Nothing matches the reported problem');
  expect((await focused('zebra', '--format', 'json')).stderr).toContain('Nothing matches the reported problem');
  expect((await focused('grinder zebra')).stderr).toContain('Nothing in the diagnosis mentions: zebra');
});
