import type { Command } from 'commander';
import { type Cli, examples } from '../cli.ts';
import { inputsOf } from '../inputs.ts';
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
      const inputs = inputsOf(paths, cli.signal);
      const outcome = await withProgress(cli.signal, (watch) => cli.local('addLateFiles', { bundle, inputs }, watch));
      await cli.write(changesText(outcome));
    });
}
