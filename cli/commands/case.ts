import type { Command } from 'commander';
import { type Cli, examples } from '../cli.ts';
import { confirm } from '../confirm.ts';
import { BUNDLE_HELP, type Listing, listingFormat } from '../options.ts';
import { headlineText } from '../outcome.ts';
import { json, sections, table, tell } from '../output.ts';

async function list(cli: Cli, { format }: Listing): Promise<void> {
  const bundles = await cli.call('listBundles', {});
  const cases = (await cli.call('listCases', {})).map((it) => ({
    ...it,
    bundles: bundles.filter(({ caseId }) => caseId === it.id).map(({ id }) => id),
  }));
  const rows = cases.map((it) => [it.id, it.customer || '-', String(it.bundles.length), it.resolution || '-']);
  await cli.write(
    format === 'json' ? json({ cases }) : table([['CASE', 'CUSTOMER', 'BUNDLES', 'RESOLUTION'], ...rows]),
  );
}

async function show(cli: Cli, id: string, { format }: Listing): Promise<void> {
  const found = await cli.local('findCase', { id });
  const { bundles } = await cli.call('queryLibrary', { caseId: id });
  if (format === 'json') return cli.write(json({ case: found, bundles }));
  const linesOf = (text: string): string[] => (text === '' ? [] : text.split('\n'));
  return cli.write(
    sections([
      [`Case ${id}`, [found.customer || 'No customer is named.']],
      ['Notes', linesOf(found.notes)],
      ['Resolution', linesOf(found.resolution)],
      ['Bundles', bundles.map((it) => `${it.id}  ${it.name}  ${headlineText(it)}`)],
    ]),
  );
}

export default function addCase(program: Command, cli: Cli): void {
  const cases = program
    .command('case')
    .description('list and edit cases')
    .addHelpText(
      'after',
      examples(['bundlescope case list', 'bundlescope case set 48211 --customer "Example Freight"']),
    );
  cases
    .command('list')
    .description('list the cases')
    .addOption(listingFormat())
    .addHelpText('after', examples(['bundlescope case list']))
    .action((flags: Listing) => list(cli, flags));
  cases
    .command('show')
    .description('print a case and its bundles')
    .argument('<case>')
    .addOption(listingFormat())
    .addHelpText('after', examples(['bundlescope case show 48211']))
    .action((id: string, flags: Listing) => show(cli, id, flags));
  cases
    .command('set')
    .description('create a case, or change some of its fields')
    .argument('<case>')
    .option('--customer <name>', 'the customer name')
    .option('--notes <text>', 'notes about the case')
    .option('--resolution <text>', 'how the problem was fixed; shown when one of its findings is seen again')
    .addHelpText('after', examples(['bundlescope case set 48211 --resolution "Renamed the node pool"']))
    .action(async (id: string, fields: { customer?: string; notes?: string; resolution?: string }) => {
      await cli.call('saveCase', { id, ...fields });
    });
  cases
    .command('add')
    .description('add a bundle to a case, which is created if needed')
    .argument('<case>')
    .argument('<bundle>', BUNDLE_HELP)
    .addHelpText('after', examples(['bundlescope case add 48211 3fa9']))
    .action(async (caseId: string, bundle: string) => {
      const { id } = await cli.local('findBundle', { bundle });
      (await cli.call('setBundleCase', { bundle: id, caseId })).remarks.forEach(tell);
    });
  cases
    .command('rename')
    .description("change a case's id; its text and bundles go with it")
    .argument('<case>')
    .argument('<new-id>')
    .option('--merge', 'if a case has that id, add this one to it, keeping the text of both')
    .addHelpText('after', examples(['bundlescope case rename 48121 48211']))
    .action(async (id: string, to: string, { merge }: { merge?: boolean }) => {
      await cli.call('renameCase', { id, to, merge });
    });
  cases
    .command('remove')
    .description('remove a bundle from its case')
    .argument('<bundle>', BUNDLE_HELP)
    .addHelpText('after', examples(['bundlescope case remove 3fa9']))
    .action(async (bundle: string) => {
      await cli.call('setBundleCase', { bundle, caseId: null });
    });
  cases
    .command('delete')
    .description("delete a case's customer, notes and resolution; its bundles stay")
    .argument('<case>')
    .option('--yes', 'do not ask first')
    .addHelpText('after', examples(['bundlescope case delete 48211']))
    .action(async (id: string, { yes }: { yes?: boolean }) => {
      await cli.local('findCase', { id });
      await confirm(`Delete case ${id} with its notes and resolution?`, yes, cli.signal);
      await cli.call('deleteCase', { id });
    });
}
