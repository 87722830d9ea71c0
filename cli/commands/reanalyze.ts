import type { Command } from 'commander';
import { type TypedSettings, UserError } from '../../engine/api/index.ts';
import { type Cli, examples } from '../cli.ts';
import { addSettingFlags, BUNDLE_HELP } from '../options.ts';
import { outcomeLine } from '../outcome.ts';
import { plural, tell } from '../output.ts';
import { withProgress } from '../progress.ts';

export default function addReanalyze(program: Command, cli: Cli): void {
  const command = program
    .command('reanalyze')
    .description('run the current rules on stored bundles, keeping notes, pins and verdicts')
    .argument('[bundle...]', BUNDLE_HELP)
    .option('--out-of-date', 'every bundle that was analysed with other rules or articles');
  addSettingFlags(command)
    .addHelpText(
      'after',
      examples([
        'bundlescope reanalyze 3fa9',
        'bundlescope reanalyze 3fa9 --zone +08:00 --year auto',
        'bundlescope reanalyze --out-of-date',
      ]),
    )
    .action(async (bundles: string[], { outOfDate, ...settings }: TypedSettings & { outOfDate?: boolean }) => {
      if (bundles.length === 0 && !outOfDate) throw new UserError('Name a bundle to reanalyse, or give --out-of-date.');
      await cli.local('checkSettings', settings);
      if (outOfDate && Object.keys(settings).length > 0)
        throw new UserError(
          '--platform, --zone and --year are for bundles that you name, so they cannot be used with --out-of-date.',
        );
      const stale = outOfDate ? (await cli.call('listBundles', {})).filter((it) => it.outOfDate) : [];
      const named = await Promise.all(bundles.map((bundle) => cli.local('findBundle', { bundle })));
      const ids = new Set([...named, ...stale].map(({ id }) => id));
      if (ids.size === 0) tell('Every bundle is up to date.');
      let failed = 0;
      for (const id of ids) {
        try {
          const outcome = await withProgress(cli.signal, (watch) =>
            cli.local('reanalyze', { bundle: id, settings }, watch),
          );
          await cli.write(outcomeLine(outcome));
        } catch (error) {
          // One damaged bundle must not keep the others out of date.
          const explained = await cli.explainFault(error);
          if (ids.size === 1 || !(explained instanceof UserError)) throw error;
          tell(`${id}: ${explained.message}`);
          failed++;
        }
      }
      if (failed > 0) throw new UserError(`${plural(failed, 'bundle')} of ${ids.size} could not be reanalysed.`);
    });
}
