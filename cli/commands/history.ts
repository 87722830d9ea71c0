import type { Command } from 'commander';
import type {
  Annotations,
  Decision,
  Decisions,
  Finding,
  Note,
  Report,
  SeenBefore,
  UserVerdict,
} from '../../engine/api/index.ts';
import { type Cli, examples } from '../cli.ts';
import { BUNDLE_HELP, type Listing, listingFormat } from '../options.ts';
import { json, sections } from '../output.ts';

function seenLine({ caseId, customer, bundleName, resolution, exact, verdict, conclusion }: SeenBefore): string {
  const where = `in case ${caseId}${customer ? ` (${customer})` : ''}${exact ? '' : ', on another subject'}`;
  const outcome = resolution ? `case resolution: ${resolution}` : 'no resolution is recorded';
  const concluded = conclusion ? `the engineer concluded: ${conclusion.title}; ` : '';
  return `seen before ${where}${verdict ? `, ${verdict} there` : ''}; ${concluded}${outcome} [${bundleName}]`;
}

const noteLine = ({ id, text }: Note): string => `note ${id}: ${text}`;
const verdictLine = ({ verdict, reason }: UserVerdict): string => (reason ? `${verdict}: ${reason}` : verdict);
const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

const DECIDED: Record<Decision['kind'], string> = {
  headline: 'made the headline',
  detached: 'detached from its cause',
};

function standingLines({ engineer = {}, causedBy }: Finding): string[] {
  return [
    engineer.wrote && 'written by you',
    engineer.headline && DECIDED.headline,
    engineer.detachedFrom && `${DECIDED.detached} ${engineer.detachedFrom}`,
    causedBy && `a symptom of ${causedBy}`,
  ].flatMap((line) => line || []);
}

function textOf(report: Report, written: Annotations & Decisions, seen: Record<string, SeenBefore[]>): string {
  const { notes, pins, verdicts, decisions } = written;
  const writtenFor = (id: string | null): string[] => [
    ...decisions.filter(({ about, writtenOn }) => about === id && writtenOn).map(({ kind }) => DECIDED[kind]),
    ...verdicts.filter(({ about }) => about === id).map(verdictLine),
    ...notes.filter(({ about }) => about === id).map(noteLine),
  ];
  const earlier = [
    ...new Map([...notes, ...verdicts, ...decisions].map(({ about, writtenOn }) => [about, writtenOn])),
  ].flatMap(([id, writtenOn]) => (writtenOn ? { id, ...writtenOn } : []));
  const earlierLines = ({ id, title }: (typeof earlier)[number], lead = ''): string[] => [
    `${lead}${id}  ${title ?? '(its title was not kept)'}`,
    ...indented(writtenFor(id)),
  ];
  const detailsOf = (id: string): string[] =>
    indented([
      ...writtenFor(id),
      ...earlier
        .filter(({ successors }) => successors.includes(id))
        .flatMap((it) => earlierLines(it, 'on the earlier ')),
      ...(seen[id] ?? []).map(seenLine),
    ]);
  const homeless = earlier.filter(({ successors }) => successors.length === 0);
  return sections([
    [
      'Findings',
      report.findings.flatMap((it) => [`${it.id}  ${it.title}`, ...indented(standingLines(it)), ...detailsOf(it.id)]),
    ],
    [
      'Unexplained',
      report.unexplained.flatMap(({ id, pattern, text = pattern }) => [`${id}  ${text}`, ...detailsOf(id)]),
    ],
    ['No longer found', homeless.filter(({ rule }) => rule !== null).flatMap((it) => earlierLines(it))],
    ['No longer listed', homeless.filter(({ rule }) => rule === null).flatMap((it) => earlierLines(it))],
    ['Notes', notes.filter(({ about }) => about === null).map(noteLine)],
    [
      'Pinned lines',
      pins.flatMap(({ file, line, text, comment }) => [`${file}:${line}  ${comment}`.trimEnd(), `  ${text}`]),
    ],
  ]);
}

export default function addHistory(program: Command, cli: Cli): void {
  program
    .command('history')
    .description(
      "print a bundle's notes, pins, verdicts and decisions, and the cases in which its findings were seen before",
    )
    .argument('<bundle>', BUNDLE_HELP)
    .addOption(listingFormat())
    .addHelpText('after', examples(['bundlescope history 3fa9']))
    .action(async (bundle: string, { format }: Listing) => {
      const annotations = {
        ...(await cli.call('getAnnotations', { bundle })),
        ...(await cli.call('getDecisions', { bundle })),
      };
      const seenBefore = await cli.call('getSeenBefore', { bundle });
      if (format === 'json') return cli.write(json({ ...annotations, seenBefore }));
      const report = await cli.call('getDiagnosis', { bundle });
      return cli.write(textOf(report, annotations, seenBefore) || 'This bundle has no findings, notes or pins.');
    });
}
