import type { Command } from 'commander';
import { type Cli, examples } from '../cli.ts';
import { BUNDLE_HELP, type Place, placeOf } from '../options.ts';

const PLACE_HELP = 'FILE:LINE, where the last parts of the path are enough';

export default function addPin(program: Command, cli: Cli): void {
  const pins = program
    .command('pin')
    .description('pin lines that matter; reports include them')
    .addHelpText('after', examples(['bundlescope pin add 3fa9 manager/0.log:21']));
  pins
    .command('add')
    .description('pin a line, or change its comment')
    .argument('<bundle>', BUNDLE_HELP)
    .argument('<place>', PLACE_HELP, placeOf)
    .option('--comment <text>', 'why it matters')
    .addHelpText('after', examples(['bundlescope pin add 3fa9 manager/0.log:21 --comment "First refusal"']))
    .action(async (bundle: string, place: Place, { comment }: { comment?: string }) => {
      await cli.call('pinLine', { bundle, ...place, comment });
    });
  pins
    .command('remove')
    .description('unpin a line')
    .argument('<bundle>', BUNDLE_HELP)
    .argument('<place>', PLACE_HELP, placeOf)
    .addHelpText('after', examples(['bundlescope pin remove 3fa9 manager/0.log:21']))
    .action(async (bundle: string, place: Place) => {
      await cli.call('unpinLine', { bundle, ...place });
    });
}
