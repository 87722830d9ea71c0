import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { UserError } from '../../engine/api/index.ts';
import { type Cli, examples } from '../cli.ts';
import { runWindow } from '../desktop/run-window.ts';
import { serve } from '../loopback/serve.ts';
import { tell } from '../output.ts';

function existingPath(path: string): string {
  if (path === '-') throw new UserError('The window cannot read standard input: use "bundlescope analyze -".');
  if (!existsSync(path)) throw new UserError(`Cannot read ${path || '""'}: it does not exist.`);
  return resolve(path);
}

export default function addOpen(program: Command, cli: Cli): void {
  program
    .command('open')
    .description('open the window, or with no display or Electron serve the same UI on loopback')
    .argument('[path...]', 'files, folders or archives to import as one bundle')
    .addHelpText('after', examples(['bundlescope open', 'bundlescope open support-bundle.tar.gz']))
    .action(async (given: string[]) => {
      const paths = given.map(existingPath);
      const { unavailable } = await runWindow(cli, paths);
      if (unavailable === undefined) return;
      tell(`Serving instead of the window, because ${unavailable}.`);
      await serve(cli, 0, paths);
    });
}
