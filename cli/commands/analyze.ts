import type { Command } from 'commander';
import type { TypedSettings, WrittenDiagnosis } from '../../engine/api/index.ts';
import { type Cli, examples } from '../cli.ts';
import { inputsOf } from '../inputs.ts';
import { addSettingFlags } from '../options.ts';
import { checkWritable, tell } from '../output.ts';
import { addReportFlags, diagnosisOptions, exitCodeOf, type ReportFlags, tellOfFlags } from '../print-report.ts';
import { withProgress } from '../progress.ts';

interface Flags extends ReportFlags, TypedSettings {
  case?: string;
  name?: string;
  save: boolean;
  builtInRules: boolean;
}

function analyze(cli: Cli, paths: string[], flags: Flags): Promise<WrittenDiagnosis & { known?: boolean }> {
  const { platform, zone, year, name, save, builtInRules } = flags;
  const inputs = inputsOf(paths, cli.signal);
  const request = {
    inputs,
    settings: { platform, zone, year },
    name,
    caseId: flags.case,
    report: diagnosisOptions(flags),
  };
  return withProgress(cli.signal, async (watch) => {
    const written = await (save && builtInRules
      ? cli.local('analyze', request, watch)
      : cli.local('analyzeUnsaved', { ...request, builtInRules }, watch));
    tellOfFlags(written, flags);
    return written;
  });
}

export default function addAnalyze(program: Command, cli: Cli): void {
  const command = program
    .command('analyze')
    .description('find the root cause in a bundle, and keep the bundle in the library')
    .argument('<path...>', 'files, folders, archives, or - for stdin; together they are one bundle');
  addSettingFlags(addReportFlags(command, 'error'))
    .option('--case <id>', 'add the bundle to this case')
    .option('--name <name>', 'the name to show in lists and reports, instead of its file name')
    .option('--no-save', 'do not change the library')
    .option('--no-built-in-rules', 'use only your own packs and articles, to try them; nothing is saved')
    .addHelpText(
      'after',
      examples([
        'bundlescope analyze support-bundle.tar.gz --case 48211',
        'bundlescope analyze logs/ --focus checkout --since 2h',
        'bundlescope analyze kubelet.log --zone Asia/Kolkata --year 2025',
        'bundlescope analyze bundle.zip --format html --redact identifiers --output report.html',
        'kubectl describe pod web-0 | bundlescope analyze - --no-save',
      ]),
    )
    .action(async (paths: string[], flags: Flags) => {
      checkWritable(flags.output);
      const { known, ...written } = await analyze(cli, paths, flags);
      await cli.write(written.text, flags.output);
      if (known !== undefined && process.stderr.isTTY)
        tell(`${known ? 'Already in' : 'Saved in'} the library as ${written.bundle}.`);
      process.exitCode = exitCodeOf(written, flags.failOn);
    });
}
