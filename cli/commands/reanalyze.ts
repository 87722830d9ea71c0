import type { Command } from 'commander';
import { UserError } from '../../engine/api/index.ts';
import { reanalyzeBundle } from '../../engine/cases/imports/late-files.ts';
import { parseSettings } from '../../engine/layout/settings.ts';
import { bundleRows, findBundle, isOutOfDate } from '../../engine/library/bundles.ts';
import { explainFault } from '../../engine/library/faults.ts';
import { type Cli, examples } from '../cli.ts';
import { addSettingFlags, BUNDLE_HELP, type SettingFlags } from '../options.ts';
import { outcomeLine } from '../outcome.ts';
import { plural, tell } from '../output.ts';
import { withProgress } from '../progress.ts';

export default function addReanalyze(program: Command, cli: Cli): void {
  const command = program
    .command('reanalyze')
    .description("run today's rules over stored bundles, keeping notes, pins and verdicts")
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
    .action(async (bundles: string[], { outOfDate, ...typed }: SettingFlags & { outOfDate?: boolean }) => {
      if (bundles.length === 0 && !outOfDate) throw new UserError('Name a bundle to reanalyse, or give --out-of-date.');
      const settings = parseSettings(typed);
      if (outOfDate && Object.keys(settings).length > 0)
        throw new UserError(
          '--platform, --zone and --year are for bundles that you name, so they do not go with --out-of-date.',
        );
      const { context } = cli;
      const { library } = context;
      const stale = outOfDate ? bundleRows(library).filter((row) => isOutOfDate(row, context.knowledge().version)) : [];
      const ids = new Set([...bundles.map((bundle) => findBundle(library, bundle)), ...stale].map(({ id }) => id));
      if (ids.size === 0) tell('Every bundle is up to date.');
      let failed = 0;
      for (const id of ids) {
        try {
          await cli.write(
            outcomeLine(
              library,
              await withProgress(cli.signal, (watch) => reanalyzeBundle(context, id, [], { ...watch, settings })),
            ),
          );
        } catch (error) {
          // One damaged bundle must not keep the others out of date.
          const explained = explainFault(library, error);
          if (ids.size === 1 || !(explained instanceof UserError)) throw error;
          tell(`${id}: ${explained.message}`);
          failed++;
        }
      }
      if (failed > 0) throw new UserError(`${plural(failed, 'bundle')} of ${ids.size} could not be reanalysed.`);
    });
}
