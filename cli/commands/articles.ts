import { existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import {
  type ArticleDetail,
  type ArticlesAdded,
  type ArticleSummary,
  type Passage,
  terminalSafe,
  UserError,
} from '../../engine/api/index.ts';
import { type Cli, examples } from '../cli.ts';
import { confirm } from '../confirm.ts';
import { type Listing, listingFormat } from '../options.ts';
import { checkWritable, json, plural, printable, table, tell } from '../output.ts';
import { withProgress } from '../progress.ts';

const ARTICLE_HELP = 'its key from "bundlescope articles list", its own id, or its file\'s name';
const MAX_PROBLEMS = 20;
const TITLE_WIDTH = 70;

async function tellOutOfDate(cli: Cli): Promise<void> {
  const stale = await cli.local('listOutOfDate', { changed: 'articles' });
  if (stale.length > 0)
    tell(`To apply this to ${plural(stale.length, 'stored bundle')}, run: bundlescope reanalyze --out-of-date`);
}

function addedText({ added, replaced, unchanged, problems, passedOver, remarks }: ArticlesAdded): string {
  const rest = problems.length - MAX_PROBLEMS;
  return [
    `Added ${plural(added, 'article')}${replaced > 0 ? `, replaced ${replaced}` : ''}${unchanged > 0 ? `; ${unchanged} unchanged` : ''}.`,
    ...remarks,
    ...(passedOver > 0 ? [`Skipped ${plural(passedOver, 'file')}: pictures, styles, scripts and similar files.`] : []),
    ...(problems.length > 0 ? [`${plural(problems.length, 'file')} cannot match any log line:`] : []),
    ...problems.slice(0, MAX_PROBLEMS).map(({ file, reason }) => `  ${file}: ${reason}`),
    ...(rest > 0 ? [`  …and ${rest} more: see "bundlescope articles list --problems", or add --format json.`] : []),
  ]
    .map(printable)
    .join('\n');
}

async function add(cli: Cli, paths: string[], { format }: Listing): Promise<void> {
  const result = await withProgress(cli.signal, (watch) => cli.call('addArticles', { paths }, watch));
  await cli.write(format === 'json' ? json(result) : addedText(result));
  if (result.added + result.replaced + result.unchanged === 0) throw new UserError('No article could be read.');
  await tellOutOfDate(cli);
}

function listText(articles: ArticleSummary[]): string {
  const rows = articles.map(({ key, id, quotes, title, source, problem }) => [
    key,
    id ?? '-',
    String(quotes),
    title.length > TITLE_WIDTH ? `${title.slice(0, TITLE_WIDTH - 1)}…` : title,
    problem ? `${source}: ${problem}` : source,
  ]);
  return table([['KEY', 'ID', 'MESSAGES', 'TITLE', 'SOURCE'], ...rows]);
}

function articleText(article: ArticleDetail, isWhole: boolean): string {
  const { title, key, id, source, products, problem, topics } = article;
  const named = products.map(({ name, versions }) => [name, versions.join(', ')].join(' ').trim()).join('; ');
  const facts = Object.entries({ Key: key, Id: id, Source: source, Products: named, Problem: problem });
  const part = (heading: string, passages: Pick<Passage, 'text'>[]): string[] =>
    passages.length > 0 ? [heading, ...passages.map(({ text }) => text)] : [];
  const taken = topics.flatMap(({ heading, quotes, cause, resolution }) => [
    ...(heading ? [`== ${heading}`] : []),
    ...part(
      'MESSAGES',
      quotes.map((text) => ({ text })),
    ),
    ...part('CAUSE', cause),
    ...part('RESOLUTION (not checked)', resolution),
  ]);
  return terminalSafe(
    [
      [title, ...facts.flatMap(([label, value]) => (value ? label.padEnd(10) + value : []))].join('\n'),
      ...(isWhole || topics.length === 0 ? part('TEXT', article.text) : taken),
    ].join('\n\n'),
  );
}

async function remove(cli: Cli, names: string[], { all, yes }: { all?: boolean; yes?: boolean }): Promise<void> {
  if (Boolean(all) === names.length > 0) throw new UserError('Name the articles to remove, or give --all.');
  if (all) await confirm('Remove every article from the library?', yes, cli.signal, 'removed');
  const { removed } = await cli.call('removeArticles', { articles: all ? 'all' : names });
  await cli.write(`Removed ${plural(removed, 'article')}.`);
  await tellOutOfDate(cli);
}

export default function addArticlesCommand(program: Command, cli: Cli): void {
  const articles = program
    .command('articles')
    .description("add your team's articles, runbooks and tickets, which every analysis then matches")
    .addHelpText('after', examples(['bundlescope articles add knowledge-base/', 'bundlescope articles list']));
  const command = (name: string, description: string, ...uses: string[]): Command =>
    articles
      .command(name)
      .description(description)
      .addHelpText('after', examples(uses.map((use) => `bundlescope articles ${name} ${use}`.trim())));

  command(
    'add',
    'read articles into the library; one that already exists is replaced',
    'knowledge-base/ tickets.zip',
    'team.bsarticles',
  )
    .alias('import')
    .argument('<path...>', 'text, Markdown, HTML, PDF, Word or mail; folders and archives of them; or an export')
    .addOption(listingFormat())
    .action((paths: string[], flags: Listing) => add(cli, paths, flags));
  command(
    'list',
    'list the articles, with the reason for each that cannot match any log line',
    '',
    'availability zone',
    '--problems',
  )
    .argument('[word...]', 'only articles with all of these, each as the start of a word')
    .option('--problems', 'only those that could not be read, or quote no message')
    .addOption(listingFormat())
    .action(async (words: string[], { format, problems }: Listing & { problems?: boolean }) => {
      const all = (await cli.call('listArticles', { text: words.join(' ') })).articles;
      const listed = problems ? all.filter(({ problem }) => problem !== null) : all;
      if (format === 'json') return cli.write(json({ articles: listed }));
      if (listed.length > 0) return cli.write(listText(listed));
      tell(
        words.length > 0 || problems
          ? 'No article matches.'
          : 'There are no articles: "bundlescope articles add" reads them.',
      );
    });
  command('show', "print an article's messages, cause and resolution", '427437', 'node-pool.txt --whole')
    .argument('<article>', ARTICLE_HELP)
    .option('--whole', 'print all of its text instead')
    .addOption(listingFormat())
    .action(async (name: string, { format, whole = false }: Listing & { whole?: boolean }) => {
      const article = await cli.call('getArticle', { article: name });
      await cli.write(format === 'json' ? json({ article }) : articleText(article, whole));
    });
  command('remove', 'remove articles from the library', '427437', '--all --yes')
    .argument('[article...]', ARTICLE_HELP)
    .option('--all', 'every article')
    .option('--yes', 'do not ask first')
    .action((names: string[], flags: { all?: boolean; yes?: boolean }) => remove(cli, names, flags));
  command('export', 'write all articles as one file, to add on another machine', '--output team.bsarticles')
    .requiredOption('--output <file>', 'where to write it')
    .action(async ({ output }: { output: string }) => {
      checkWritable(output);
      if (output === '-' || (existsSync(output) && !statSync(output).isFile()))
        throw new UserError('--output must be an ordinary file.');
      const exported = await cli.call('exportArticles', { destination: output });
      await cli.write(printable(`Exported ${plural(exported.articles, 'article')} to ${output}.`));
      tell('Warning: this file contains the articles as they were written, with nothing masked.');
    });
  command('rule', 'make a rule from an article, and print it for you to check', '427437 > storage-team/pool-name.yaml')
    .argument('<article>', ARTICLE_HELP)
    .option('--section <heading>', 'which problem to use if the page describes several (default: the first)')
    .action(async (article: string, { section }: { section?: string }) =>
      cli.write((await cli.call('draftRuleFromArticle', { article, section })).yaml),
    );
}
