import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  type CountBy,
  type FileHits,
  isoTime,
  type ProblemLevel,
  readRange,
  readTime,
  type SearchQuery,
  type ShownLine,
  terminalSafe,
  UserError,
} from '../../engine/api/index.ts';
import { type Cli, examples } from '../cli.ts';
import { BUNDLE_HELP, type Listing, listingFormat } from '../options.ts';
import { json, printable, tell } from '../output.ts';
import { countsText, leftOutText } from '../print-counts.ts';
import { withProgress } from '../progress.ts';

interface Flags extends Listing {
  regex?: boolean;
  ignoreCase?: boolean;
  path?: string;
  level?: ProblemLevel;
  from?: string;
  to?: string;
  context: number;
  maxCount?: number;
  count?: boolean;
  countBy?: CountBy['by'];
  group?: string;
  top?: number;
}

/** A longer line is printed as the part around its match. */
const WIDTH = 20_000;

const upTo = (most: number) => (text: string) => {
  if (!/^\d+$/.test(text) || Number(text) > most) throw new InvalidArgumentError(`Give an integer up to ${most}.`);
  return Number(text);
};

interface Searched {
  id: string;
  collectedAt: string | null;
}

async function rangeOf(
  cli: Cli,
  { id: bundle, collectedAt }: Searched,
  flags: Flags,
): Promise<Pick<SearchQuery, 'from' | 'to'>> {
  const inUtc = async (text?: string): Promise<string | undefined> =>
    !text || readTime(text, 0) ? text : ((await cli.local('readLogTime', { bundle, text })) ?? text);
  const { from, to, refusal } = readRange(
    { from: await inUtc(flags.from), to: await inUtc(flags.to) },
    collectedAt === null ? null : Date.parse(collectedAt),
  );
  if (refusal) throw new UserError(`--${refusal.end} "${printable(flags[refusal.end] ?? '')}": ${refusal.text}`);
  const ends = Object.entries({ from, to }).flatMap(([word, time]) =>
    time === undefined ? [] : `${word} ${isoTime(time)}`,
  );
  if ([flags.from, flags.to].some((typed) => typed && !readTime(typed, null))) tell(`Searching ${ends.join(' ')}.`);
  return { from, to };
}

async function queryOf(cli: Cli, bundle: Searched, text: string, flags: Flags): Promise<SearchQuery> {
  const { regex, ignoreCase, path, level } = flags;
  return { text, regex, matchCase: !ignoreCase, path, level, ...(await rangeOf(cli, bundle, flags)) };
}

function countByOf({ countBy, group, top }: Flags): CountBy | undefined {
  const by = countBy ?? (group === undefined ? undefined : 'group');
  if (group !== undefined && by !== 'group') throw new UserError(`--group cannot be used with --count-by ${by}.`);
  if (top !== undefined && (!by || by === 'hour')) throw new UserError('--top needs --count-by file, node or group.');
  if (top === 0) throw new UserError('--top must be 1 or more.');
  return by && { by, group };
}

async function printCounts(cli: Cli, bundle: string, query: SearchQuery, by: CountBy, flags: Flags): Promise<boolean> {
  const request = { bundle, query, ...by, top: flags.top };
  const counts = await withProgress(cli.signal, (watch) => cli.local('countAll', request, watch));
  await cli.write(flags.format === 'json' ? json({ bundle, ...counts }) : countsText(counts));
  if (counts.leftOut) tell(leftOutText(counts.leftOut));
  return counts.total > 0;
}

function pagesOf(cli: Cli, bundle: string, query: SearchQuery, flags: Flags): Promise<AsyncIterable<FileHits[]>> {
  const { context, count, maxCount } = flags;
  const request = { bundle, query, context, width: WIDTH, perFile: count ? 0 : maxCount };
  return cli.local('searchAll', request, { signal: cli.signal });
}

/** As grep prints them: a match with colons, its context with dashes, and no line twice. */
function linePrinter(): (found: FileHits) => string[] {
  let last = { file: '', line: 0 };
  let trailing: ShownLine[] = [];
  const print = (file: string, { line, text, isCut }: ShownLine, mark: string): string[] => {
    if (file === last.file && line <= last.line) return [];
    last = { file, line };
    return [`${printable(file)}${mark}${line}${mark}${terminalSafe(text)}${isCut ? '…' : ''}`];
  };
  // Lines after a match are held back, since the next page may show that one of them matches too.
  return ({ file, hits }) => {
    const held = (before: number): string[] =>
      trailing.splice(0).flatMap((each) => (each.line < before ? print(last.file, each, '-') : []));
    return [
      ...(file === last.file ? [] : held(Infinity)),
      ...hits.flatMap((hit) => {
        const lines = [
          ...held(hit.line),
          ...hit.before.flatMap((each) => print(file, each, '-')),
          ...print(file, hit, ':'),
        ];
        trailing = [...hit.after];
        return lines;
      }),
    ];
  };
}

async function printLines(cli: Cli, pages: AsyncIterable<FileHits[]>): Promise<boolean> {
  const linesOf = linePrinter();
  let [found, printed, isRead] = [0, 0, true];
  process.stdout.once('error', () => (isRead = false));
  for await (const files of pages) {
    for (const { count, hits } of files) [found, printed] = [found + count, printed + hits.length];
    await cli.write(files.flatMap(linesOf).join('\n'));
    if (!isRead) break;
  }
  await cli.write(linesOf({ file: '', count: 0, hits: [] }).join('\n'));
  if (isRead && printed < found) tell(`Printed ${printed} of ${found} matching lines.`);
  return found > 0;
}

async function printAtEnd(
  cli: Cli,
  bundle: string,
  pages: AsyncIterable<FileHits[]>,
  format: Flags['format'],
): Promise<boolean> {
  const found: FileHits[] = [];
  for await (const page of pages) for (const each of page) found.push(each);
  const counts = new Map<string, number>();
  for (const { file, count } of found) counts.set(file, (counts.get(file) ?? 0) + count);
  const files = [...counts].map(([file, count]) => ({ file, count }));
  const texts = (lines: ShownLine[]): string[] => lines.map(({ text }) => text);
  const matches = found.flatMap(({ file, hits }) =>
    hits.map((hit) => ({
      file,
      line: hit.line,
      text: hit.text,
      time: hit.time,
      before: texts(hit.before),
      after: texts(hit.after),
    })),
  );
  await cli.write(
    format === 'json'
      ? json({ bundle, files, matches })
      : files.map(({ file, count }) => `${printable(file)}:${count}`).join('\n'),
  );
  return files.length > 0;
}

export default function addSearch(program: Command, cli: Cli): void {
  program
    .command('search')
    .description("print a stored bundle's matching lines as file:line:text, with secrets masked")
    .argument('<text>', 'what to find; put -- before text that starts with a dash')
    .argument('[bundle]', `${BUNDLE_HELP} (default: the newest)`)
    .option('-E, --regex', 'the text is a regular expression')
    .option('-i, --ignore-case', 'ignore case')
    .option('--path <words>', 'only paths that contain one of these words; * is anything, and !word excludes')
    .addOption(new Option('--level <level>', 'only log records of this level or worse').choices(['warning', 'error']))
    .option('--from <time>', 'only log records from this time on (UTC): 09:30, 2026-01-30T09:30, or as a log writes it')
    .option('--to <time>', 'only log records up to the end of this day, minute or second (UTC)')
    .option('-C, --context <lines>', 'print this many lines on each side', upTo(100), 0)
    .option('-m, --max-count <lines>', 'print at most this many lines of each file', upTo(1e9))
    .option('-c, --count', 'print file:count instead')
    .addOption(
      new Option('--count-by <what>', 'print how many lines each hour, file, node or captured value has, with bars')
        .choices(['hour', 'file', 'node', 'group'])
        .conflicts(['count', 'context', 'maxCount']),
    )
    .addOption(
      new Option(
        '--group <group>',
        'count by this group: a number or a name; 0 is the whole match (default: the first)',
      ).conflicts(['count', 'context', 'maxCount']),
    )
    .option(
      '--top <values>',
      'with --count-by: print this many values, the most frequent (default: 100)',
      upTo(100_000),
    )
    .addOption(listingFormat())
    .addHelpText(
      'after',
      examples([
        'bundlescope search "connection refused"',
        "bundlescope search -E 'x509|tls:' 3fa9 --path kubelet --level error",
        'bundlescope search "connection refused" --count-by hour',
        "bundlescope search -E 'dial tcp (?<address>[0-9.:]+)' --group address",
      ]),
    )
    .action(async (text: string, prefix: string | undefined, flags: Flags) => {
      const chosen = await cli.local('chooseBundle', { bundle: prefix });
      const bundle = chosen.id;
      if (chosen.amongOthers) tell(`Searching the newest bundle, ${bundle}.`);
      const [countBy, query] = [countByOf(flags), await queryOf(cli, chosen, text, flags)];
      let isFound: boolean;
      if (countBy) isFound = await printCounts(cli, bundle, query, countBy, flags);
      else if (flags.format === 'text' && !flags.count)
        isFound = await printLines(cli, await pagesOf(cli, bundle, query, flags));
      else isFound = await printAtEnd(cli, bundle, await pagesOf(cli, bundle, query, flags), flags.format);
      if (!isFound) tell('No line matches.');
    });
}
