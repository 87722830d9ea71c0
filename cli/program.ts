import { Command, InvalidArgumentError } from 'commander';
import { DEFAULT_LIMITS, type Limits, parseLimit } from '../engine/api/index.ts';
import { type AddCommand, Cli, examples } from './cli.ts';
import { expandPathArguments } from './wildcards.ts';

const COMMANDS = import.meta.glob<AddCommand>('./commands/*.ts', { import: 'default' });

const EXIT_CODES = `
Exit codes:
  0  nothing is active at --fail-on or above
  1  something is
  2  the job could not be done
  3  nothing is, but the input was incomplete`;

function addLimit(text: string, before: Partial<Limits> = {}): Partial<Limits> {
  const [, key, value] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (!key) throw new InvalidArgumentError('Write it as KEY=VALUE.');
  return { ...before, ...parseLimit(key, value) };
}

/** The first argument that is not a global option. */
export function commandWord(args: string[]): string | undefined {
  const isGlobal = (arg = ''): boolean => /^--(library|limit)(=|$)/.test(arg);
  return args.find((arg, index) => !isGlobal(arg) && !/^--(library|limit)$/.test(args[index - 1] ?? ''));
}

/** With `only` naming a command, no other is loaded, which keeps the start quick. */
export async function createProgram(
  entryUrl: string,
  signal: AbortSignal,
  only?: string,
): Promise<{ program: Command; cli: Cli }> {
  const program = new Command('bundlescope')
    .description(
      'Finds the root cause in Kubernetes and Tanzu support bundles, offline. With no command, opens the window.',
    )
    .option('--library <dir>', "the library's folder (default: BUNDLESCOPE_LIBRARY, or the platform's data folder)")
    .option('--limit <key=value>', `raise a limit: ${Object.keys(DEFAULT_LIMITS).join(', ')}`, addLimit)
    .option('-V, --version', 'print the versions of the tool, its rules and its formats')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => undefined })
    .exitOverride()
    .addHelpText(
      'after',
      examples(['bundlescope', 'bundlescope analyze support-bundle.tar.gz', 'bundlescope help analyze']),
    )
    .addHelpText('after', EXIT_CODES);
  if (process.platform === 'win32') program.hook('preAction', (_, command) => expandPathArguments(command));
  const cli = new Cli(program, entryUrl, signal);
  const named = COMMANDS[`./commands/${only}.ts`];
  for (const add of await Promise.all((named ? [named] : Object.values(COMMANDS)).map((load) => load())))
    add(program, cli);
  return { program, cli };
}
