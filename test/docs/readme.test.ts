import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { commandLine } from '../support/cli.ts';
import { SAMPLE } from '../support/library.ts';

test("the README's sample output is what the command prints", async () => {
  const [, shown] = /\$ node dist\/cli.js analyze fixtures\/sample-bundle --no-save\n…\n(.*?)```/s.exec(
    readFileSync('README.md', 'utf8'),
  )!;
  const { stdout } = await commandLine().run(['analyze', SAMPLE, '--no-save']);
  for (const part of shown.split('…\n')) expect(stdout).toContain(part);
});
