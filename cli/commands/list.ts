import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  LIBRARY_SORTS,
  type LibraryListing,
  type LibrarySort,
  type ListedBundle,
  parseDateTime,
} from '../../engine/api/index.ts';
import { type Cli, examples } from '../cli.ts';
import { type Listing, listingFormat } from '../options.ts';
import { headlineText } from '../outcome.ts';
import { bytes, json, minute, plural, printable, table } from '../output.ts';

const DAY_MS = 86_400_000;

interface Flags extends Listing {
  case?: string;
  customer?: string;
  product?: string;
  rule?: string;
  status?: 'open' | 'resolved';
  from?: number;
  to?: number;
  outOfDate?: boolean;
  sort: LibrarySort;
  reverse?: boolean;
}

function start(text: string): number {
  const time = parseDateTime(text);
  if (time === null) throw new InvalidArgumentError('Write it as 2026-01-30 or 2026-01-30T09:00Z.');
  return time;
}

/** A day alone includes all of that day. */
const end = (text: string): number => start(text) + (text.includes(':') ? 1 : DAY_MS);

function rowOf(bundle: ListedBundle): string[] {
  const { id, collectedAt, caseId, customer, name, storedBytes } = bundle;
  return [id, minute(collectedAt), caseId ?? '-', customer || '-', name, bytes(storedBytes), headlineText(bundle)];
}

function textOf({ bundles, total, diskBytes, folder }: LibraryListing): string {
  if (total === 0) return printable(`The library in ${folder} is empty.`);
  const header = ['ID', 'COLLECTED (UTC)', 'CASE', 'CUSTOMER', 'NAME', 'SIZE', 'HEADLINE'];
  const count = `${bundles.length < total ? `${bundles.length} of ` : ''}${plural(total, 'bundle')}`;
  const footer = printable(`${count}. The library uses ${bytes(diskBytes)} in ${folder}.`);
  return bundles.length === 0 ? footer : `${table([header, ...bundles.map(rowOf)])}\n\n${footer}`;
}

export default function addList(program: Command, cli: Cli): void {
  program
    .command('list')
    .description('list the bundles in the library, and its disk use')
    .option('--case <id>', 'only those of this case')
    .option('--customer <text>', "only those whose customer's name contains this")
    .option('--product <id>', 'only those with this product, such as vks')
    .option('--rule <id>', 'only those in which this rule found something')
    .addOption(new Option('--status <status>', 'whether their case has a resolution').choices(['open', 'resolved']))
    .option('--from <date>', 'only those collected then or later (UTC)', start)
    .option('--to <date>', 'only those collected then or earlier (UTC)', end)
    .option('--out-of-date', 'only those analysed with other rules or articles than the current ones')
    .addOption(new Option('--sort <key>', 'the order').choices(LIBRARY_SORTS).default('imported'))
    .option('--reverse', 'reverse the order')
    .addOption(listingFormat())
    .addHelpText(
      'after',
      examples(['bundlescope list', 'bundlescope list --product vks --from 2026-01-01 --sort customer']),
    )
    .action(async ({ format, case: caseId, status, ...query }: Flags) => {
      const resolved = status && status === 'resolved';
      const listing = await cli.local('listLibrary', { ...query, caseId, resolved });
      const { bundles, total, diskBytes, folder } = listing;
      return cli.write(format === 'json' ? json({ bundles, total, diskBytes, folder }) : textOf(listing));
    });
}
