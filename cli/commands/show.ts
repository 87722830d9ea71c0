import type { Command } from 'commander';
import { type Cli, examples } from '../cli.ts';
import { BUNDLE_HELP } from '../options.ts';
import { checkWritable, tell } from '../output.ts';
import { addReportFlags, diagnosisOptions, exitCodeOf, type ReportFlags, tellOfFlags } from '../print-report.ts';

export default function addShow(program: Command, cli: Cli): void {
  const command = program
    .command('show')
    .description('print the diagnosis of a stored bundle')
    .argument('<bundle>', BUNDLE_HELP);
  addReportFlags(command, 'never')
    .addHelpText('after', examples(['bundlescope show 3fa9', 'bundlescope show 3fa9 --focus etcd --format json']))
    .action(async (bundle: string, flags: ReportFlags) => {
      checkWritable(flags.output);
      const shown = await cli.local('showDiagnosis', { bundle, report: diagnosisOptions(flags) }, { onWarning: tell });
      const { bundle: id, outOfDate } = shown;
      tellOfFlags(shown, flags);
      await cli.write(shown.text, flags.output);
      if (outOfDate) tell(`The rules or articles have changed since this analysis: run "bundlescope reanalyze ${id}".`);
      process.exitCode = exitCodeOf(shown, flags.failOn);
    });
}
