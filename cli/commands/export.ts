import { existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { UserError } from '../../engine/api/index.ts';
import { type Cli, examples } from '../cli.ts';
import { checkWritable, plural, printable, tell } from '../output.ts';

export default function addExport(program: Command, cli: Cli): void {
  program
    .command('export')
    .description('write a case as one file for another machine; it contains the raw bundles, secrets included')
    .argument('<case>', "a case's id, or a bundle's id or name for that bundle alone")
    .option('--output <file>', 'the file to write (default: the id, with .bscase)')
    .addHelpText(
      'after',
      examples(['bundlescope export 48211', 'bundlescope export 3fa9 --output /media/usb/shop.bscase']),
    )
    .action(async (id: string, { output }: { output?: string }) => {
      const what = await cli.local('findCaseOrBundle', { id });
      const file = output ?? `${id.replace(/[^\p{L}\p{N}_-]+/gu, '-')}.bscase`;
      if (output === undefined && existsSync(file))
        throw new UserError(`${file} exists: name it with --output to replace it.`);
      checkWritable(file);
      // The finished file is renamed into place, which would replace a device or a pipe.
      if (file === '-' || (existsSync(file) && !statSync(file).isFile()))
        throw new UserError('--output must be an ordinary file.');
      const { bundles } = await cli.call('exportCase', { what, destination: file }, { signal: cli.signal });
      await cli.write(printable(`Exported ${plural(bundles, 'bundle')} to ${file}.`));
      tell(
        'Warning: this file contains the raw bundle, with its secrets unmasked. Send a report instead if that is enough.',
      );
    });
}
