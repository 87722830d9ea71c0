import type { Command } from 'commander';
import { type PackPreview, type PackProblem, UserError } from '../../engine/api/index.ts';
import { type Cli, examples } from '../cli.ts';
import { confirm } from '../confirm.ts';
import { BUNDLE_HELP, type Listing, listingFormat } from '../options.ts';
import { outcomeLine } from '../outcome.ts';
import { checkWritable, json, plural, printable, tell } from '../output.ts';
import { explanationText, packText, previewText, problemLines, rulesText, ruleText } from '../print-rules.ts';
import { withProgress } from '../progress.ts';

const RULE_HELP = 'an id from "bundlescope rules list"';
const PATH_HELP = 'a folder or tgz with a pack.yaml';

interface ChangeFlags {
  yes?: boolean;
  reanalyze?: boolean;
}

function mistakes({ problems, problemCount }: Pick<PackPreview, 'problems' | 'problemCount'>): string {
  return (
    plural(problemCount, 'mistake') +
    (problemCount > problems.length ? ` (the first ${problems.length} are shown)` : '')
  );
}

async function agrees(question: string, signal: AbortSignal): Promise<boolean> {
  try {
    await confirm(question, false, signal);
    return true;
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

async function offerReanalysis(cli: Cli, { yes, reanalyze }: ChangeFlags): Promise<void> {
  const { signal } = cli;
  const stale = await cli.local('listOutOfDate', { changed: 'rules' });
  if (stale.length === 0) return;
  const count = plural(stale.length, 'stored bundle');
  if (!reanalyze && (yes || !(await agrees(`Reanalyse ${count} now?`, signal))))
    return tell(`To apply this to ${count}, run: bundlescope reanalyze --out-of-date`);
  for (const bundle of stale)
    await cli.write(outcomeLine(await withProgress(signal, (watch) => cli.local('reanalyze', { bundle }, watch))));
}

async function install(cli: Cli, path: string, flags: ChangeFlags): Promise<void> {
  const watch = { signal: cli.signal };
  const preview = (await cli.call('previewPack', { path, required: true }, watch)) as PackPreview;
  const { pack } = preview;
  if (!pack) {
    for (const line of problemLines(preview.problems)) tell(line);
    throw new UserError(`${path} has ${mistakes(preview)}, so nothing was installed.`);
  }
  await cli.write(previewText(preview, !flags.yes));
  const question = `Its findings will show commands that its author wrote. Install ${pack.name} ${pack.version}?`;
  await confirm(question, flags.yes, cli.signal, 'installed');
  const installed = await cli.call('installPack', { path, sha256: pack.sha256 ?? '' }, watch);
  await cli.write(`\nInstalled ${packText(installed)}.`);
  await offerReanalysis(cli, flags);
}

async function remove(cli: Cli, name: string, flags: ChangeFlags): Promise<void> {
  const pack = await cli.local('findPack', { name });
  const { rules } = await cli.call('listRules', {});
  await cli.write(previewText({ pack, replaces: null, rules: rules.filter((rule) => rule.pack === name) }, false));
  const loss = pack.local ? ' Its rules were written here, and are lost unless you have exported them.' : '';
  await confirm(`Remove ${name}?${loss}`, flags.yes, cli.signal, 'removed');
  await cli.call('removePack', { name });
  await cli.write(`\nRemoved ${packText(pack)}.`);
  await offerReanalysis(cli, flags);
}

async function test(cli: Cli, path: string, { format }: Listing): Promise<void> {
  const result = await cli.local('testPack', { path }, { signal: cli.signal });
  const faults: PackProblem[] = [...result.problems, ...result.failures];
  const counts = `${plural(result.rules, 'rule')}, ${plural(result.examples, 'example')}`;
  const outcome =
    result.problems.length > 0
      ? `${mistakes(result)}, so no example was run.`
      : `${counts}: ${faults.length === 0 ? 'all passed' : `${faults.length} failed`}.`;
  await cli.write(format === 'json' ? json(result) : [...problemLines(faults), outcome].map(printable).join('\n'));
  process.exitCode = faults.length > 0 ? 1 : 0;
}

export default function addRules(program: Command, cli: Cli): void {
  const rules = program
    .command('rules')
    .description('list, test and explain rules, and install packs of your own')
    .addHelpText('after', examples(['bundlescope rules list', 'bundlescope rules install storage-team.tgz']));
  const add = (name: string, description: string, ...uses: string[]): Command =>
    rules
      .command(name)
      .description(description)
      .addHelpText('after', examples(uses.map((use) => `bundlescope rules ${name} ${use}`.trim())));
  const changing = (command: Command): Command =>
    command.option('--yes', 'do not ask first').option('--reanalyze', 'then reanalyse the stored bundles');

  add('list', 'list the rules and the installed packs', '', 'x509 registry', '--format json')
    .argument('[word...]', 'only rules with all of these in their id, title, cause, steps or examples')
    .addOption(listingFormat())
    .action(async (words: string[], { format }: Listing) => {
      const listing = await cli.call('listRules', { text: words.join(' ') });
      await cli.write(format === 'json' ? json(listing) : rulesText(listing));
    });
  add(
    'show',
    "print a rule's cause, steps, examples and origin",
    'kubernetes/registry-not-trusted',
    'team:db/full --yaml',
  )
    .argument('<rule>', RULE_HELP)
    .option('--yaml', 'print it as a rule file')
    .addOption(listingFormat())
    .action(async (id: string, { format, yaml }: Listing & { yaml?: boolean }) => {
      const rule = await cli.call('getRule', { rule: id });
      if (yaml && rule.yaml === null) throw new UserError(`${id} is written as code, so it has no rule file.`);
      await cli.write(format === 'json' ? json({ rule }) : ruleText(rule, yaml));
    });
  add(
    'explain',
    'show, for each condition, why a rule fires in a bundle, or does not',
    'kubernetes/registry-not-trusted 3fa9',
  )
    .argument('<rule>', RULE_HELP)
    .argument('<bundle>', BUNDLE_HELP)
    .addOption(listingFormat())
    .action(async (rule: string, bundle: string, { format }: Listing) => {
      const explanation = await cli.call('explainRule', { rule, bundle }, { signal: cli.signal });
      await cli.write(format === 'json' ? json(explanation) : explanationText(explanation));
    });
  add('test', "check a pack and run its rules' examples; exits 1 if any fails", 'storage-team/', 'pool-full.yaml')
    .argument('<path>', `${PATH_HELP}, or one rule's file`)
    .addOption(listingFormat())
    .action((path: string, flags: Listing) => test(cli, path, flags));
  changing(
    add(
      'install',
      "show a pack's checksum and rules, then install all of it",
      'storage-team.tgz',
      'rules/ --yes --reanalyze',
    ),
  )
    .argument('<path>', PATH_HELP)
    .action((path: string, flags: ChangeFlags) => install(cli, path, flags));
  changing(add('remove', "show a pack's checksum and rules, then remove it", 'storage-team'))
    .argument('<pack>', "the pack's name")
    .action((name: string, flags: ChangeFlags) => remove(cli, name, flags));
  add('export', 'write a pack as a tgz, and print its checksum', 'storage-team --output storage-team.tgz')
    .argument('<pack>', "the pack's name")
    .requiredOption('--output <file>', 'where to write it')
    .action(async (name: string, { output }: { output: string }) => {
      if (output === '-') throw new UserError('A pack is written to a file: give --output a path.');
      checkWritable(output);
      const { sha256, changed } = await cli.call('exportPack', { name, destination: output });
      for (const id of changed) tell(`${id}: secrets, hosts or addresses were removed, so it may match more there.`);
      await cli.write(`${sha256}  ${printable(output)}`);
    });
  for (const [name, enabled] of [
    ['enable', true],
    ['disable', false],
  ] as const) {
    add(name, `switch a rule ${enabled ? 'on' : 'off'} in this library`, 'kubernetes/registry-not-trusted')
      .argument('<rule>', RULE_HELP)
      .action(async (rule: string) => {
        await cli.call('enableRule', { rule, enabled });
        await offerReanalysis(cli, { yes: true });
      });
  }
}
