import type { Command } from 'commander';
import { type Cli, examples } from '../cli.ts';
import { type Listing, listingFormat } from '../options.ts';
import { json, plural, table, tell } from '../output.ts';

export default function addFind(program: Command, cli: Cli): void {
  program
    .command('find')
    .description("search the whole library's cases, findings, patterns, resource names, notes, pins and articles")
    .argument('<word...>', 'each must match the start of a word')
    .addOption(listingFormat())
    .addHelpText(
      'after',
      examples(['bundlescope find unknown authority', 'bundlescope find label-printer --format json']),
    )
    .action(async (words: string[], { format }: Listing) => {
      const found = await cli.call('searchLibrary', { text: words.join(' ') });
      if (format === 'json') return cli.write(json(found));
      if (found.hits.length === 0) return tell('Nothing in the library matches.');
      const rows = found.hits.map(({ kind, bundle, caseId, title, excerpt }) => [
        kind,
        bundle ?? '-',
        caseId ?? '-',
        excerpt ? `${title}: ${excerpt}` : title,
      ]);
      await cli.write(table([['KIND', 'BUNDLE', 'CASE', 'MATCH'], ...rows]));
      for (const [kind, { count, exact }] of Object.entries(found.totals)) {
        const shown = found.hits.filter((hit) => hit.kind === kind).length;
        const all = `${exact ? '' : 'more than '}${plural(count, kind)}`;
        if (shown < count) tell(`Only the newest ${shown} of ${all} are shown: add a word to narrow it.`);
      }
    });
}
