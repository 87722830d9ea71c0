import type { Command } from 'commander';
import { type Cli, examples } from '../cli.ts';
import { plural, printable } from '../output.ts';
import { withProgress } from '../progress.ts';

export default function addRebuild(program: Command, cli: Cli): void {
  program
    .command('rebuild')
    .description("rebuild the library's index from its bundles, after damage")
    .addHelpText('after', examples(['bundlescope rebuild']))
    .action(async () => {
      const { bundles, losses } = await withProgress(cli.signal, (watch) => cli.call('rebuildLibrary', {}, watch));
      await cli.write([`Rebuilt the library with ${plural(bundles, 'bundle')}.`, ...losses].map(printable).join('\n'));
    });
}
