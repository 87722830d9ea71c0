import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { expect, it } from 'vitest';
import { createProgram } from '../../cli/program.ts';
import { commandLine } from '../support/cli.ts';

const newProgram = async () => (await createProgram(import.meta.url, new AbortController().signal)).program;
const withDescendants = (command: Command): Command[] => [command, ...command.commands.flatMap(withDescendants)];
const pathOf = (command: Command): string =>
  [command.parent && pathOf(command.parent), command.name()].filter(Boolean).join(' ');

function examplesOf(command: Command) {
  let help = '';
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  return /\nExamples:\n((?: {2}.+\n)+)/.exec(help)?.[1]?.trim().split(/\n */) ?? [];
}

// Scripts depend on these. Add to the file freely; change or remove nothing in it.
it('keeps its commands and flags', async () => {
  const lines = withDescendants(await newProgram()).flatMap((command) => [
    [
      pathOf(command),
      ...command.registeredArguments.map(
        (it) => `${it.required ? '<' : '['}${it.name()}${it.variadic ? '...' : ''}${it.required ? '>' : ']'}`,
      ),
    ].join(' '),
    ...command.options.map(({ flags, argChoices, defaultValue }) =>
      `  ${flags} ${argChoices?.join('|') ?? ''} ${defaultValue === undefined ? '' : `(default ${defaultValue})`}`.trimEnd(),
    ),
  ]);
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('flags.txt');
});

it('has examples for every command, each of which parses', async () => {
  for (const command of withDescendants(await newProgram())) {
    const examples = examplesOf(command);
    expect(examples.join('\n'), `the help of ${pathOf(command)}`).toContain(pathOf(command));
    for (const example of examples.filter((it) => !/^bundlescope( help .*)?$/.test(it))) {
      const program = await newProgram();
      let ran = false;
      for (const leaf of withDescendants(program).filter((it) => it.commands.length === 0))
        leaf.action(() => void (ran = true));
      const typed = example.slice(example.indexOf('bundlescope ')).replace(/ +[|>#].*/, '');
      const words = typed.match(/"[^"]*"|'[^']*'|\S+/g)!.map((word) => word.replace(/^["']|["']$/g, ''));
      await program.parseAsync(words.slice(1), { from: 'user' });
      expect([example, ran]).toEqual([example, true]);
    }
  }
});

it('has every command in the manual', async () => {
  const manual = readFileSync(new URL('../../docs/cli.md', import.meta.url), 'utf8');
  const names = (await newProgram()).commands.map((command) => command.name());
  expect(names.filter((name) => !manual.includes(`\`${name}`))).toEqual([]);
});

it('gives the versions of the tool, the rules and the formats', async () => {
  expect(await commandLine().ok('--version')).toMatch(
    /^bundlescope \d+\.\d+\.\d+\nrules \w+\nformats: library 2, report 1, rule 1, case file 2\n$/,
  );
});
