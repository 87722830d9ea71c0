import type { Command } from 'commander';
import type { Annotations, Note, Report, SeenBefore, UserVerdict } from '../../engine/api.ts';
import { type Cli, examples } from '../cli.ts';
import { BUNDLE_HELP, type Listing, listingFormat } from '../options.ts';
import { json, sections } from '../output.ts';

function seenLine({ caseId, customer, bundleName, resolution, exact, verdict }: SeenBefore): string {
  const where = `in case ${caseId}${customer ? ` (${customer})` : ''}${exact ? '' : ', on another subject'}`;
  const outcome = resolution ? `resolved by: ${resolution}` : 'no resolution is recorded';
  return `seen before ${where}${verdict ? `, ${verdict} there` : ''}; ${outcome} [${bundleName}]`;
}

const noteLine = ({ id, text }: Note): string => `note ${id}: ${text}`;
const verdictLine = ({ verdict, reason }: UserVerdict): string => (reason ? `${verdict}: ${reason}` : verdict);
const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

function textOf(report: Report, { notes, pins, verdicts }: Annotations, seen: Record<string, SeenBefore[]>): string {
  const writtenFor = (id: string | null): string[] => [
    ...verdicts.filter(({ about }) => about === id).map(verdictLine),
    ...notes.filter(({ about }) => about === id).map(noteLine),
  ];
  const earlier = [...new Map([...notes, ...verdicts].map(({ about, writtenOn }) => [about, writtenOn]))].flatMap(
    ([id, writtenOn]) => (writtenOn ? { id, ...writtenOn } : []),
  );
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
    ['Findings', report.findings.flatMap(({ id, title }) => [`${id}  ${title}`, ...detailsOf(id)])],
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
    .description("print a bundle's notes, pins and verdicts, and the cases in which its findings were seen before")
    .argument('<bundle>', BUNDLE_HELP)
    .addOption(listingFormat())
    .addHelpText('after', examples(['bundlescope history 3fa9']))
    .action(async (bundle: string, { format }: Listing) => {
      const annotations = await cli.call('getAnnotations', { bundle });
      const seenBefore = await cli.call('getSeenBefore', { bundle });
      if (format === 'json') return cli.write(json({ ...annotations, seenBefore }));
      const report = await cli.call('getDiagnosis', { bundle });
      return cli.write(textOf(report, annotations, seenBefore) || 'This bundle has no findings, notes or pins.');
    });
}
