import { constants } from 'node:os';
import { CommanderError } from 'commander';
import { UserError } from '../engine/api/index.ts';
import { logUnexpected } from '../engine/service/index.ts';
import { tell } from './output.ts';
import { commandWord, createProgram } from './program.ts';
import { versions } from './versions.ts';

const COULD_NOT = 2;
const interrupt = new AbortController();
let doing = 'start';

function fail(error: unknown): void {
  tell(`bundlescope: ${logUnexpected(error, doing).message}`);
  process.exitCode = COULD_NOT;
}

function usageError({ message }: CommanderError): UserError {
  const sentence = message
    .replace(/^error: /, '')
    .replace(/^command-argument value ('.*') is invalid for argument '(\w+)'/s, 'The $2 $1 is invalid')
    .replace(/^option '(?:-\w, )?(--[\w-]+) [^']*' argument /, '$1 ')
    .replaceAll('\n', ' ')
    .replace(/\.$/, '');
  return new UserError(`${sentence}; see "bundlescope ${doing === 'start' ? '' : `${doing} `}--help".`);
}

async function main(args: string[]): Promise<void> {
  const word = commandWord(args);
  const { program, cli } = await createProgram(import.meta.url, interrupt.signal, word ?? 'open');
  program.hook('preSubcommand', (_, command) => void (doing = command.name()));
  program.on('option:version', () => {
    throw new CommanderError(0, 'commander.version', '');
  });
  try {
    await program.parseAsync(word === undefined ? ['open', ...args] : args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      // Commander has printed the help itself when a subcommand is missing.
      if (error.code === 'commander.help' && error.exitCode !== 0) process.exitCode = COULD_NOT;
      else if (error.code === 'commander.version') process.stdout.write(`${await versions(cli)}\n`);
      else if (error.exitCode !== 0) fail(usageError(error));
    } else if (interrupt.signal.aborted) {
      tell('Cancelled.');
      process.exitCode = Number(interrupt.signal.reason);
    } else fail(await cli.explainFault(error));
  } finally {
    await cli.close();
  }
}

for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  // Once, so that a second Ctrl-C ends the process at once. The next start sweeps up after it.
  process.once(name, () => interrupt.abort(128 + constants.signals[name]));
}
// Each write learns of its own failure; unheard, the same error would end the process with a stack trace.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
process.on('uncaughtException', (error) => {
  fail(error);
  process.exit();
});

// Not awaited at the top level: a lazily loaded chunk may import from this one.
main(process.argv.slice(2)).catch(fail);
