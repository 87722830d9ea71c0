import { join } from 'node:path';
import { expect, test } from 'vitest';
import { asText, FORMATS, LEDGER, logged, MESSAGE } from '../support/articles.ts';
import { commandLine } from '../support/cli.ts';
import { pullFailure, writeTree } from '../support/library.ts';

test('the built program reads every format, and says what it could not', async () => {
  const { run, json } = commandLine();
  const files = Object.entries({ ...FORMATS, 'cut.pdf': '%PDF-1.4\n' });
  const { code, stdout, stderr } = await run(['articles', 'add', writeTree(Object.fromEntries(files), 'kb')]);
  expect([code, stderr]).toEqual([0, '']);
  // The saved page and the mail that holds it are one article.
  expect(stdout).toMatch(
    /^Added 5 articles; 1 unchanged\.\n1 file cannot match any log line:\n {2}kb\/cut\.pdf: It is damaged/,
  );
  const { articles } = await json('articles', 'list', 'checksum');
  expect(articles.map(({ title, quotes }) => [title, quotes])).toEqual(Array(5).fill([LEDGER.title, 1]));
  expect((await json('articles', 'list', '--problems')).articles).toMatchObject([{ source: 'kb/cut.pdf' }]);
});

test('an article is added, matched, reported, made a rule, carried to another library and removed', async () => {
  const [{ run, ok, json, home }, site] = [commandLine(), commandLine()];
  const bundle = writeTree({ 'a.log': logged(MESSAGE) + pullFailure('a.example') });
  const first = await json('analyze', bundle, '--fail-on', 'never');
  expect(first.articles).toEqual([]);
  const { id } = first.bundle;
  const { stderr } = await run(['articles', 'add', writeTree({ 'ledger.txt': asText({ id: '427001' }) }, 'kb')]);
  expect(stderr).toContain('To apply this to 1 stored bundle');
  await ok('reanalyze', '--out-of-date');
  expect(await ok('show', id)).toContain(LEDGER.command);
  expect(await ok('articles', 'show', '427001')).toContain(`RESOLUTION (not checked)\n\n${LEDGER.step}`);
  const holdsText = async (...args: string[]) =>
    (await ok(...args, id, '--format', 'markdown')).includes(LEDGER.command);
  expect([await holdsText('show'), await holdsText('report'), await holdsText('report', '--article-text')]).toEqual([
    false,
    false,
    true,
  ]);
  expect(await ok('articles', 'rule', '427001')).toContain('checksum trailer does not fit');

  await ok('articles', 'export', '--output', 'team.bsarticles');
  await site.ok('articles', 'add', join(home, 'team.bsarticles'));
  expect(await site.json('analyze', bundle, '--no-built-in-rules')).toMatchObject({
    findings: [],
    articles: [
      {
        title: LEDGER.title,
        source: 'kb/ledger.txt',
        quote: expect.stringContaining('checksum'),
        evidence: [{ line: 1 }],
        finding: null,
      },
    ],
  });
  expect((await site.json('list')).bundles).toEqual([]);
  expect(await ok('articles', 'remove', '427001')).toBe('Removed 1 article.\n');
});

test.each([
  [['add', 'nowhere'], 'Cannot read nowhere'],
  [['show', '1'], 'no article "1"'],
  [['remove'], 'or give --all'],
  [['remove', '--all'], 'add --yes'],
  [['export', '--output', 'a'], 'no articles to export'],
])('articles %s is refused', async (args, reason) => {
  expect(await commandLine().run(['articles', ...args])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(reason),
  });
});
