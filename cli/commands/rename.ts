import type { Command } from 'commander';
import { UserError } from '../../engine/api/index.ts';
import { type Cli, examples } from '../cli.ts';
import { BUNDLE_HELP } from '../options.ts';
import { printable } from '../output.ts';

export default function addRename(program: Command, cli: Cli): void {
  program
    .command('rename')
    .description('give a stored bundle a name, which lists and reports show and commands accept')
    .argument('<bundle>', BUNDLE_HELP)
    .argument('[name]', 'the new name')
    .option('--reset', 'go back to the original name')
    .addHelpText('after', examples(['bundlescope rename 3fa9 "before the upgrade"', 'bundlescope rename 3fa9 --reset']))
    .action(async (bundle: string, typed: string | undefined, { reset = false }: { reset?: boolean }) => {
      if (reset !== (typed === undefined)) throw new UserError('Give either a new name or --reset.');
      const { id, name } = await cli.call('renameBundle', { bundle, name: typed ?? null });
      await cli.write(printable(`${id}  ${name}`));
    });
}
