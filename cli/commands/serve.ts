import { type Command, InvalidArgumentError } from 'commander';
import { type Cli, examples } from '../cli.ts';
import { serve } from '../loopback/serve.ts';

function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('It must be from 0 to 65535.');
  return Number(text);
}

export default function addServe(program: Command, cli: Cli): void {
  program
    .command('serve')
    .description('serve the UI to a browser on this machine, and print its address')
    .option('--port <number>', 'the port on 127.0.0.1; 0 uses any free port', parsePort, 0)
    .addHelpText('after', examples(['bundlescope serve', 'bundlescope serve --port 8737']))
    .action(({ port }: { port: number }) => serve(cli, port, []));
}
