import type { Command } from 'commander';
import { withChanges } from '../../engine/cases/imports/changes.ts';
import { reanalyzeBundle } from '../../engine/cases/imports/late-files.ts';
import { type Cli, examples } from '../cli.ts';
import { inputsOf, refuseCaseFiles } from '../inputs.ts';
import { BUNDLE_HELP } from '../options.ts';
import { changesText } from '../outcome.ts';
import { withProgress } from '../progress.ts';

export default function addAdd(program: Command, cli: Cli): void {
  program
    .command('add')
    .description('add late files to a stored bundle, analyse it again, and say what changed')
    .argument('<bundle>', BUNDLE_HELP)
    .argument('<path...>', 'files, folders, archives, or - for stdin')
    .addHelpText(
      'after',
      examples(['bundlescope add 3fa9 kubelet.log', 'kubectl get nodes -o yaml | bundlescope add 3fa9 -']),
    )
    .action(async (bundle: string, paths: string[]) => {
      await refuseCaseFiles(paths);
      const inputs = inputsOf(paths, cli.signal);
      const outcome = await withChanges(cli.context, bundle, (id) =>
        withProgress(cli.signal, (watch) => reanalyzeBundle(cli.context, id, inputs, watch)),
      );
      await cli.write(changesText(cli.context.library, outcome));
    });
}
