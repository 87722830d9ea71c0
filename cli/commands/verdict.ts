import type { Command } from 'commander';
import type { UserVerdict } from '../../engine/api/index.ts';
import { type Cli, examples } from '../cli.ts';
import { BUNDLE_HELP, FINDING_HELP } from '../options.ts';

export default function addVerdict(program: Command, cli: Cli): void {
  const verdicts = program
    .command('verdict')
    .description('confirm a finding, or dismiss it with a reason')
    .addHelpText('after', examples(['bundlescope verdict confirm 3fa9 vks/node-pool-name-invalid']));
  const add = (name: string, verdict: UserVerdict['verdict'] | null, description: string, rest = ''): Command =>
    verdicts
      .command(name)
      .description(description)
      .argument('<bundle>', BUNDLE_HELP)
      .argument('<finding>', FINDING_HELP)
      .addHelpText('after', examples([`bundlescope verdict ${name} 3fa9 b71e${rest}`]))
      .action(async (bundle: string, about: string, { reason }: { reason?: string }) => {
        await cli.call('setVerdict', { bundle, about, verdict, reason });
      });
  add('confirm', 'confirmed', 'record that a finding is right').option('--reason <text>', 'how you know');
  add(
    'dismiss',
    'dismissed',
    'record that a finding is wrong or not relevant',
    ' --reason "A test pod"',
  ).requiredOption('--reason <text>', 'why');
  add('clear', null, 'undo a verdict');
}
