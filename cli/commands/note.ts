import { type Command, InvalidArgumentError } from 'commander';
import { type Cli, examples } from '../cli.ts';
import { BUNDLE_HELP, FINDING_HELP } from '../options.ts';

const NUMBER_HELP = 'its number, as "bundlescope history" lists it';

function noteNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('Specify a note by its number.');
  return Number(text);
}

export default function addNote(program: Command, cli: Cli): void {
  const notes = program
    .command('note')
    .description('write notes on a bundle or a finding; reports include them')
    .addHelpText('after', examples(['bundlescope note add 3fa9 "Began after the Tuesday upgrade"']));
  notes
    .command('add')
    .description('add a note')
    .argument('<bundle>', BUNDLE_HELP)
    .argument('<text>')
    .option('--finding <id>', FINDING_HELP)
    .addHelpText(
      'after',
      examples(['bundlescope note add 3fa9 "The customer added this pool" --finding vks/node-pool-name-invalid']),
    )
    .action(async (bundle: string, text: string, { finding }: { finding?: string }) => {
      const { id } = await cli.call('addNote', { bundle, text, about: finding });
      await cli.write(`Added note ${id}.`);
    });
  notes
    .command('edit')
    .description("replace a note's text")
    .argument('<bundle>', BUNDLE_HELP)
    .argument('<note>', NUMBER_HELP, noteNumber)
    .argument('<text>')
    .addHelpText('after', examples(['bundlescope note edit 3fa9 1 "Began on Monday"']))
    .action(async (bundle: string, id: number, text: string) => {
      await cli.call('changeNote', { bundle, id, text });
    });
  notes
    .command('remove')
    .description('remove a note')
    .argument('<bundle>', BUNDLE_HELP)
    .argument('<note>', NUMBER_HELP, noteNumber)
    .addHelpText('after', examples(['bundlescope note remove 3fa9 1']))
    .action(async (bundle: string, id: number) => {
      await cli.call('changeNote', { bundle, id, text: null });
    });
}
