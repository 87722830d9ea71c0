import { type Command, Option } from 'commander';
import {
  type Finding,
  type MaskedItem,
  REDACTION_LEVELS,
  type RedactionLevel,
  REPORT_FORMATS,
  type ReportFormat,
  type ReportOptions,
  UserError,
} from '../../engine/api/index.ts';
import { type Cli, examples } from '../cli.ts';
import { BUNDLE_HELP } from '../options.ts';
import { checkWritable, table, tell } from '../output.ts';
import { articleTextOption, contextOption } from '../print-report.ts';
import { FORMAT_HELP, formatOfFile, warnOfPdf } from '../report-format.ts';

interface Flags {
  format?: ReportFormat;
  output?: string;
  redact: RedactionLevel;
  finding?: string[];
  omit?: string[];
  focus?: string;
  context?: ReportOptions['context'];
  articleText?: boolean;
  term?: string[];
  keepTerms?: boolean;
  forgetTerm?: string[];
  showMasked?: boolean;
}

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** The findings that ids, prefixes of ids or rule ids name, with all that they explain. */
function named(findings: Finding[], names: string[]): Set<string> {
  const ids = new Set<string>();
  for (const name of names) {
    const byRule = findings.filter(({ rule }) => rule === name);
    const byId = findings.filter(({ id }) => id.startsWith(name));
    if (byRule.length === 0 && byId.length === 0)
      throw new UserError(`The bundle has no finding with the id or rule "${name}".`);
    if (byRule.length === 0 && byId.length > 1)
      throw new UserError(`"${name}" is the start of ${byId.length} finding ids: give more of it.`);
    for (const { id } of byRule.length > 0 ? byRule : byId) ids.add(id);
  }
  // In rank order, a symptom follows its cause.
  for (const { id, causedBy } of findings) if (causedBy !== null && ids.has(causedBy)) ids.add(id);
  return ids;
}

async function pickedFindings(cli: Cli, bundle: string, { finding, omit }: Flags): Promise<string[] | undefined> {
  if (!finding && !omit) return undefined;
  const { findings } = await cli.call('getDiagnosis', { bundle });
  const wanted = finding
    ? [...named(findings, finding)]
    : (await cli.call('getReport', { bundle, format: 'summary', redact: 'secrets' })).findings;
  const unwanted = named(findings, omit ?? []);
  return wanted.filter((id) => !unwanted.has(id));
}

async function updateTerms(cli: Cli, { term = [], keepTerms, forgetTerm = [] }: Flags): Promise<void> {
  if (!keepTerms && forgetTerm.length === 0) return;
  const stored = await cli.call('getRedactionTerms', {});
  const unknown = forgetTerm.find((each) => !stored.includes(each));
  if (unknown !== undefined) throw new UserError(`The library has no term "${unknown}" to forget.`);
  await cli.call('setRedactionTerms', {
    terms: [...stored.filter((each) => !forgetTerm.includes(each)), ...(keepTerms ? term : [])],
  });
}

function showMasked(masked: MaskedItem[]): void {
  if (masked.length === 0) return tell('Nothing in this report needed masking.');
  const rows = masked.map(({ shownAs, original, count }) => [shownAs, original ?? '(a secret)', String(count)]);
  for (const line of table([['SHOWN AS', 'REAL VALUE', 'TIMES'], ...rows]).split('\n')) tell(line);
}

export default function addReport(program: Command, cli: Cli): void {
  program
    .command('report')
    .description('write a report of a stored bundle that is safe to attach to a case')
    .argument('<bundle>', BUNDLE_HELP)
    .addOption(new Option('--format <format>', FORMAT_HELP).choices(REPORT_FORMATS))
    .option('--output <file>', 'write the report there instead of to stdout')
    .option('--finding <id|rule>', 'include only this finding and its symptoms; may be repeated', repeated)
    .option('--omit <id|rule>', 'leave out this finding and its symptoms; may be repeated', repeated)
    .option('--focus <text>', 'the reported problem, as a name or a few words: related findings come first')
    .addOption(contextOption())
    .addOption(articleTextOption())
    .addOption(
      new Option('--redact <level>', 'identifiers also hides addresses, host names and e-mail addresses')
        .choices(REDACTION_LEVELS)
        .default('secrets'),
    )
    .option('--term <text>', 'hide this word or name too; may be repeated', repeated)
    .option('--keep-terms', 'keep each --term in the library, for every later report')
    .option('--forget-term <text>', 'stop hiding a term that the library keeps; may be repeated', repeated)
    .option('--show-masked', 'list on stderr what was masked, and the real value of each pseudonym')
    .addHelpText(
      'after',
      examples([
        'bundlescope report 3fa9 --output diagnosis.html',
        'bundlescope report 3fa9 --format summary',
        'bundlescope report 3fa9 --output diagnosis.md --redact identifiers --term Northwind --show-masked',
      ]),
    )
    .action(async (bundle: string, flags: Flags) => {
      const { output, redact, focus } = flags;
      checkWritable(output);
      const findings = await pickedFindings(cli, bundle, flags);
      await updateTerms(cli, flags);
      if (flags.format === undefined) warnOfPdf(output);
      const onTerminal = output === undefined && process.stdout.isTTY;
      const { text, masked } = await cli.call('getReport', {
        bundle,
        format: flags.format ?? formatOfFile(output),
        redact,
        findings,
        focus: focus === undefined ? undefined : { text: focus },
        context: flags.context,
        articleText: flags.articleText,
        terms: flags.term,
        ...(onTerminal ? { color: process.stdout.hasColors(), width: process.stdout.columns } : {}),
      });
      await cli.write(text, output);
      if (flags.showMasked) showMasked(masked);
    });
}
