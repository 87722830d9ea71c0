import { type Command, InvalidArgumentError, Option } from 'commander';
import { CONFIDENCES, type OwnWords, SEVERITIES, STATES, UserError } from '../../engine/api/index.ts';
import { type Cli, examples } from '../cli.ts';
import { BUNDLE_HELP, type Place, placeOf } from '../options.ts';
import { printable } from '../output.ts';

const FINDING_HELP = 'its id from "bundlescope history", a prefix of that, or its rule';

type Steps = OwnWords['steps'];
type Flags = Partial<Omit<OwnWords, 'steps'>> & { step?: Steps; line?: Place[] };

function addWordFlags(command: Command, isNew: boolean): Command {
  const addCommand = (text: string): string => {
    const last = (command.getOptionValue('step') as Steps | undefined)?.at(-1);
    if (!last || last.command !== undefined)
      throw new InvalidArgumentError('Each --command must follow its own --step.');
    return (last.command = text);
  };
  const choice = (flags: string, help: string, choices: readonly string[], preset: string): Option =>
    new Option(flags, isNew ? `${help}; ${preset} by default` : help).choices(choices);
  return command
    .addOption(new Option('--title <text>', 'what is wrong, in one line').makeOptionMandatory(isNew))
    .addOption(new Option('--cause <text>', 'why it happened').makeOptionMandatory(isNew))
    .option('--impact <text>', 'what it did to the customer')
    .option('--step <text>', 'what to do, and where; may be repeated', (text: string, earlier?: Steps) => [
      ...(earlier ?? []),
      { text },
    ])
    .option('--command <text>', 'the command of the --step before it', addCommand)
    .option(
      '--line <place>',
      `a line that shows it, as FILE:LINE; may be repeated${isNew ? '; every pinned line by default' : ''}`,
      (text: string, earlier?: Place[]) => [...(earlier ?? []), placeOf(text)],
    )
    .addOption(choice('--severity <severity>', 'its severity', SEVERITIES, 'error'))
    .addOption(choice('--confidence <confidence>', 'how sure you are', CONFIDENCES, 'confirmed'))
    .addOption(choice('--state <state>', 'whether it is active, at risk (latent) or resolved', STATES, 'active'));
}

function wordsOf({ title, cause, impact, severity, confidence, state, step, line }: Flags): Partial<OwnWords> & {
  lines?: Place[];
} {
  return { title, cause, impact, severity, confidence, state, steps: step, lines: line };
}

export default function addFinding(program: Command, cli: Cli): void {
  const findings = program
    .command('finding')
    .description('write a finding of your own, choose the headline, or detach a symptom; reports use your choices')
    .addHelpText('after', examples(['bundlescope finding headline 3fa9 b71e']));
  const add = (name: string, description: string, ...samples: string[]): Command =>
    findings
      .command(name)
      .description(description)
      .argument('<bundle>', BUNDLE_HELP)
      .addHelpText('after', examples(samples.map((rest) => `bundlescope finding ${name} 3fa9 ${rest}`)));

  addWordFlags(
    add(
      'add',
      'write a finding from the pinned lines, and make it the headline',
      '--title "The proxy drops long connections" --cause "Its idle timeout was cut to 30 s." --step "Restart the agent" --command "systemctl restart agent"',
    ),
    true,
  )
    .option('--no-headline', 'do not change the headline')
    .action(async (bundle: string, flags: Flags & { title: string; cause: string; headline: boolean }) => {
      const { title, cause, headline } = flags;
      const { id } = await cli.call('addOwnFinding', { ...wordsOf(flags), bundle, title, cause, headline });
      await cli.write(`Added finding ${id}${headline ? ', as the headline' : ''}.`);
    });
  addWordFlags(
    add(
      'edit',
      'change a finding of your own; --step replaces all its steps, and --line all its lines',
      'b71e --impact "No order was taken for two hours."',
    ).argument('<finding>', FINDING_HELP),
    false,
  )
    .option('--no-steps', 'remove its steps')
    .action(async (bundle: string, finding: string, flags: Flags & { steps: boolean }) => {
      const words = wordsOf({ ...flags, step: flags.step ?? (flags.steps ? undefined : []) });
      if (Object.values(words).every((value) => value === undefined))
        throw new UserError('Specify what to change, such as --title or --cause.');
      await cli.call('changeOwnFinding', { ...words, bundle, finding });
    });
  add('remove', 'delete a finding of your own; its notes stay, on the bundle', 'b71e')
    .argument('<finding>', FINDING_HELP)
    .action(async (bundle: string, finding: string) => {
      const { title } = await cli.call('removeOwnFinding', { bundle, finding });
      await cli.write(printable(`Removed "${title}".`));
    });
  add('headline', 'make any finding the headline', 'b71e', '--clear')
    .argument('[finding]', FINDING_HELP)
    .option('--clear', 'let the ranking choose the headline again')
    .action(async (bundle: string, finding: string | undefined, { clear = false }: { clear?: boolean }) => {
      if (clear === (finding !== undefined)) throw new UserError('Name a finding or give --clear, but not both.');
      await cli.call('setHeadline', { bundle, finding: finding ?? null });
    });
  for (const [name, detached, description] of [
    ['detach', true, 'detach a symptom from its cause, as a separate problem'],
    ['reattach', false, 'put a detached symptom back under its cause'],
  ] as const)
    add(name, description, 'b71e')
      .argument('<finding>', FINDING_HELP)
      .action(async (bundle: string, finding: string) => {
        await cli.call('setDetached', { bundle, finding, detached });
      });
}
