import type { Command } from 'commander';
import { UserError } from '../../engine/api/index.ts';
import { type Cli, examples } from '../cli.ts';
import { confirm } from '../confirm.ts';
import { BUNDLE_HELP, type Listing, listingFormat } from '../options.ts';
import { changesText } from '../outcome.ts';
import { bytes, json, table } from '../output.ts';
import { withProgress } from '../progress.ts';

export default function addLate(program: Command, cli: Cli): void {
  const late = program
    .command('late')
    .description('list and remove the files that "bundlescope add" added to a bundle')
    .addHelpText('after', examples(['bundlescope late list 3fa9']));
  late
    .command('list')
    .description("list a bundle's late files")
    .argument('<bundle>', BUNDLE_HELP)
    .addOption(listingFormat())
    .addHelpText('after', examples(['bundlescope late list 3fa9']))
    .action(async (bundle: string, { format }: Listing) => {
      const lateFiles = await cli.call('listLateFiles', { bundle });
      const rows = lateFiles.map((it) => [it.name, String(it.files), bytes(it.bytes)]);
      await cli.write(format === 'json' ? json({ lateFiles }) : table([['NAME', 'FILES', 'SIZE'], ...rows]));
    });
  late
    .command('remove')
    .description('remove a late file, and analyse the bundle again; its pinned lines become notes')
    .argument('<bundle>', BUNDLE_HELP)
    .argument('<name>', 'as "bundlescope late list" prints it')
    .option('--yes', 'do not ask first')
    .addHelpText('after', examples(['bundlescope late remove 3fa9 kubelet.log']))
    .action(async (bundle: string, name: string, { yes }: { yes?: boolean }) => {
      if (!(await cli.call('listLateFiles', { bundle })).some((it) => it.name === name))
        throw new UserError(`The bundle has no late file "${name}": "bundlescope late list" names them.`);
      await confirm(`Remove ${name} from the bundle permanently?`, yes, cli.signal, 'removed');
      const outcome = await withProgress(cli.signal, (watch) => cli.local('dropLateFile', { bundle, name }, watch));
      await cli.write(changesText(outcome));
    });
}
