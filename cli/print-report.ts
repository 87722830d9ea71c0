import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  type ContextRequest,
  type DiagnosisOptions,
  MAX_CONTEXT_LINES,
  SEVERITIES,
  type Severity,
  type WrittenDiagnosis,
} from '../engine/api/index.ts';
import { tell } from './output.ts';
import { type FileFormat, FORMAT_HELP, formatOfFile, warnOfPdf } from './report-format.ts';

export interface ReportFlags {
  format?: FileFormat;
  output?: string;
  focus?: string;
  since?: string;
  context?: ContextRequest;
  articleText?: boolean;
  redact: 'secrets' | 'identifiers';
  failOn: Exclude<Severity, 'info'> | 'never';
}

export function contextOption(): Option {
  const help = 'add this many lines on each side of leading evidence and pinned lines; read them before you send it';
  return new Option('--context <lines>', help).argParser((text): ContextRequest => {
    if (/^\d+$/.test(text) && Number(text) <= MAX_CONTEXT_LINES) return { lines: Number(text) };
    throw new InvalidArgumentError(`Give an integer from 0 to ${MAX_CONTEXT_LINES}.`);
  });
}

export function articleTextOption(): Option {
  return new Option(
    '--article-text',
    'include the text of matching articles in a report that would show only their titles',
  );
}

export function addReportFlags(command: Command, failOn: ReportFlags['failOn']): Command {
  const choice = (flags: string, help: string, choices: string[], preset: string): Option =>
    new Option(flags, help).choices(choices).default(preset);
  return command
    .addOption(new Option('--format <format>', FORMAT_HELP).choices(['text', 'json', 'markdown', 'html']))
    .option('--output <file>', 'write the report there instead of to stdout')
    .option('--focus <text>', 'the reported problem, as a name or a few words: related findings come first')
    .option('--since <time>', 'when the problem began, such as 2026-01-30T09:00Z, 09:00 (UTC) or 2h before collection')
    .addOption(
      choice(
        '--fail-on <severity>',
        'exit 1 if a finding of this severity or higher is active',
        ['critical', 'error', 'warning', 'never'],
        failOn,
      ),
    )
    .addOption(contextOption())
    .addOption(articleTextOption())
    .addOption(choice('--redact <level>', 'what to mask in the report', ['secrets', 'identifiers'], 'secrets'));
}

export function diagnosisOptions(flags: ReportFlags): DiagnosisOptions {
  const { output, format = formatOfFile(output), redact, focus, since, context } = flags;
  const onTerminal = output === undefined && process.stdout.isTTY;
  return {
    format,
    redact,
    focus,
    since,
    context,
    // The other forms are made to be sent on.
    articleText: flags.articleText ?? ((format === 'text' || format === 'json') && redact === 'secrets'),
    color: onTerminal && process.stdout.hasColors(),
    width: onTerminal ? process.stdout.columns : undefined,
  };
}

/** Says which flags did less than they seem to. */
export function tellOfFlags(
  { isSinceIgnored, unmatched, missingWords }: WrittenDiagnosis,
  { format, output }: ReportFlags,
): void {
  if (isSinceIgnored) tell('--since has no effect, because this bundle has no dates.');
  if (format === undefined) warnOfPdf(output);
  // A report that is read as it is printed says itself that no finding matches.
  const isRead = (format ?? 'text') === 'text' && output === undefined;
  if (unmatched && !isRead) tell(unmatched);
  if (!unmatched && missingWords.length > 0) tell(`Nothing in the diagnosis mentions: ${missingWords.join(', ')}`);
}

export function exitCodeOf({ activeSeverities, complete }: WrittenDiagnosis, failOn: ReportFlags['failOn']): 0 | 1 | 3 {
  if (failOn === 'never') return 0;
  if (activeSeverities.some((severity) => SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(failOn))) return 1;
  return complete ? 0 : 3;
}
