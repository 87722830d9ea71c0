import type { Command } from 'commander';
import { type Cli, examples } from '../cli.ts';
import { confirm } from '../confirm.ts';
import { BUNDLE_HELP } from '../options.ts';
import { bytes, plural, tell } from '../output.ts';

export default function addDelete(program: Command, cli: Cli): void {
  program
    .command('delete')
    .description('delete bundles permanently, with their notes, pins and verdicts')
    .argument('<bundle...>', BUNDLE_HELP)
    .option('--yes', 'do not ask first')
    .addHelpText('after', examples(['bundlescope delete 3fa9', 'bundlescope delete 3fa9 81c0 --yes']))
    .action(async (refs: string[], { yes }: { yes?: boolean }) => {
      const names = new Map<string, string>();
      for (const bundle of refs) {
        const { id, name } = await cli.local('findBundle', { bundle });
        names.set(id, name);
      }
      const listed = [...names].map(([id, name]) => `${name} (${id})`).join(', ');
      await confirm(`Delete ${listed} permanently, with all notes, pins and verdicts?`, yes, cli.signal);
      const { freedBytes, remarks } = await cli.call('deleteBundles', { bundles: [...names.keys()] });
      await cli.write(`Deleted ${plural(names.size, 'bundle')} and freed ${bytes(freedBytes)}.`);
      remarks.forEach(tell);
    });
}
