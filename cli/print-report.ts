import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  type Analysis,
  dismissedIds,
  type FocusMatches,
  matchesOf,
  MAX_CONTEXT_LINES,
  SEVERITIES,
  type Severity,
} from '../engine/api/index.ts';
import { withMatchingPatterns } from '../engine/diagnose/unlisted.ts';
import { parseSince } from '../engine/explore/typed-time/since.ts';
import { annotationsOf } from '../engine/library/annotations.ts';
import { decided } from '../engine/library/decisions/overlay.ts';
import type { Library } from '../engine/library/library.ts';
import type { ContextRequest } from '../engine/report/case-report.ts';
import { composeReport } from '../engine/report/compose.ts';
import { unmatchedOf } from '../engine/report/formats/wording.ts';
import type { BundleStore } from '../engine/store/store.ts';
import { checkWritable, tell } from './output.ts';
import { type FileFormat, FORMAT_HELP, formatOfFile } from './report-format.ts';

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
    'give the text of matching articles in a report that would give only their titles',
  );
}

export function addReportFlags(command: Command, failOn: ReportFlags['failOn']): Command {
  const choice = (flags: string, help: string, choices: string[], preset: string): Option =>
    new Option(flags, help).choices(choices).default(preset);
  return command
    .addOption(new Option('--format <format>', FORMAT_HELP).choices(['text', 'json', 'markdown', 'html']))
    .option('--output <file>', 'write the report there instead of to stdout')
    .option('--focus <text>', 'the complaint, as a name or a few words: what bears on it ranks first')
    .option('--since <time>', 'when the problem began, such as 2026-01-30T09:00Z, 09:00 (UTC) or 2h before collection')
    .addOption(
      choice(
        '--fail-on <severity>',
        'exit 1 if something this bad is active',
        ['critical', 'error', 'warning', 'never'],
        failOn,
      ),
    )
    .addOption(contextOption())
    .addOption(articleTextOption())
    .addOption(choice('--redact <level>', 'what to mask in the report', ['secrets', 'identifiers'], 'secrets'));
}

export function checkReportFlags({ output, since }: ReportFlags): void {
  checkWritable(output);
  if (since !== undefined) parseSince(since);
}

interface Subject {
  analysis: Analysis;
  store: BundleStore | null;
  /** Null for a bundle that is not saved. */
  library: Library | null;
  caseId: string | null;
  terms?: string[];
}

/** A report that is read as it is printed says itself that no finding matches. */
function tellUnmatched(focus: FocusMatches, isRead: boolean): void {
  const unmatched = unmatchedOf({ focus });
  if (unmatched && !isRead) tell(unmatched);
  if (!unmatched && focus.missingWords?.length)
    tell(`Nothing in the diagnosis mentions: ${focus.missingWords.join(', ')}`);
}

export function reportText(subject: Subject, flags: ReportFlags): Promise<string> {
  const since =
    flags.since === undefined ? undefined : parseSince(flags.since)(subject.analysis.bundle.collectedAt, subject.store);
  if (flags.since !== undefined && since === undefined) tell('--since has no effect, as this bundle holds no dates.');
  const onTerminal = flags.output === undefined && process.stdout.isTTY;
  const format = flags.format ?? formatOfFile(flags.output);
  const focus = flags.focus === undefined && since === undefined ? undefined : { text: flags.focus, since };
  const focused = withMatchingPatterns(decided(subject.library, subject.analysis), subject.store, focus);
  if (focus) tellUnmatched(matchesOf(focus, focused), format === 'text' && flags.output === undefined);
  return composeReport({
    ...subject,
    format,
    redact: flags.redact,
    focus,
    context: flags.context,
    // The other forms are made to be sent on.
    articleText: flags.articleText ?? ((format === 'text' || format === 'json') && flags.redact === 'secrets'),
    color: onTerminal && process.stdout.hasColors(),
    width: onTerminal ? process.stdout.columns : undefined,
  });
}

/**
 * `library` is null for a bundle that is not saved. The engineer's own findings count like any. The symptoms of a
 * dismissed cause still count, as they still fail, and so does all that the engineer's headline pushed down.
 */
export function exitCodeOf(analysis: Analysis, library: Library | null, failOn: ReportFlags['failOn']): 0 | 1 | 3 {
  if (failOn === 'never') return 0;
  const { findings, bundle } = decided(library, analysis);
  const failing = SEVERITIES.slice(0, SEVERITIES.indexOf(failOn) + 1);
  const dismissed = dismissedIds(library ? annotationsOf(library, bundle.id).verdicts : []);
  if (
    findings.some(({ id, state, severity }) => state === 'active' && !dismissed.has(id) && failing.includes(severity))
  )
    return 1;
  return bundle.complete ? 0 : 3;
}
