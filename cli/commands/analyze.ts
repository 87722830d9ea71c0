import type { Command } from 'commander';
import { type Analysis, UserError } from '../../engine/api/index.ts';
import { analyzeUnsaved, importBundle } from '../../engine/cases/imports/import-bundle.ts';
import { parseSettings } from '../../engine/layout/settings.ts';
import { findBundle } from '../../engine/library/bundles.ts';
import { explainFault } from '../../engine/library/faults.ts';
import type { Library } from '../../engine/library/library.ts';
import { redactionTerms } from '../../engine/library/redaction.ts';
import { createKnowledge, type Knowledge } from '../../engine/rules/knowledge.ts';
import { type Cli, examples } from '../cli.ts';
import { inputsOf, refuseCaseFiles } from '../inputs.ts';
import { addSettingFlags, type SettingFlags } from '../options.ts';
import { tell } from '../output.ts';
import { addReportFlags, checkReportFlags, exitCodeOf, type ReportFlags, reportText } from '../print-report.ts';
import { withProgress } from '../progress.ts';

interface Flags extends ReportFlags, SettingFlags {
  case?: string;
  name?: string;
  save: boolean;
  builtInRules: boolean;
}

interface Result {
  analysis: Analysis;
  text: string;
  remark?: string;
}

/** A library that cannot be read must not stop an analysis that does not need it. */
function termsOf(library: Library): string[] {
  try {
    return library.exists ? redactionTerms(library) : [];
  } catch (error) {
    const fault = explainFault(library, error);
    if (!(fault instanceof UserError)) throw error;
    tell(`Your own redaction terms are not applied. ${fault.message}`);
    return [];
  }
}

function withoutBuiltIn({ rules, version, playbooks }: Knowledge): Knowledge {
  return createKnowledge(
    rules.filter(({ pack }) => pack !== null),
    `${version}+without-built-in`,
    playbooks,
  );
}

async function analyze(cli: Cli, paths: string[], flags: Flags): Promise<Result> {
  const { context, signal } = cli;
  const settings = parseSettings(flags);
  const { name } = flags;
  await refuseCaseFiles(paths);
  const inputs = inputsOf(paths, signal);
  const { library } = context;
  if (!flags.save || !flags.builtInRules) {
    const knowledge = flags.builtInRules ? undefined : withoutBuiltIn(context.knowledge());
    const terms = termsOf(library);
    return withProgress(signal, (watch) =>
      analyzeUnsaved(context, inputs, { ...watch, settings, knowledge, name }, async ({ analysis, store }) => ({
        analysis,
        text: await reportText({ analysis, store, library: null, caseId: flags.case ?? null, terms }, flags),
      })),
    );
  }
  return withProgress(signal, (watch) =>
    importBundle(
      context,
      inputs,
      { ...watch, settings, name, caseId: flags.case },
      async ({ analysis, store, known }) => {
        const { id, caseId } = findBundle(library, analysis.bundle.id);
        const text = await reportText({ analysis, store, library, caseId }, flags);
        return { analysis, text, remark: `${known ? 'Already in' : 'Saved in'} the library as ${id}.` };
      },
    ),
  );
}

export default function addAnalyze(program: Command, cli: Cli): void {
  const command = program
    .command('analyze')
    .description('find the root cause in a bundle, and keep the bundle in the library')
    .argument('<path...>', 'files, folders, archives, or - for stdin; together they are one bundle');
  addSettingFlags(addReportFlags(command, 'error'))
    .option('--case <id>', 'file the bundle under this case')
    .option('--name <name>', 'what lists and reports call the bundle, in place of its file name')
    .option('--no-save', 'leave the library untouched')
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
      checkReportFlags(flags);
      const { analysis, text, remark } = await analyze(cli, paths, flags);
      await cli.write(text, flags.output);
      if (remark && process.stderr.isTTY) tell(remark);
      process.exitCode = exitCodeOf(
        analysis,
        flags.save && flags.builtInRules ? cli.context.library : null,
        flags.failOn,
      );
    });
}
