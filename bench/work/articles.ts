import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ArticlesAdded } from '../../engine/articles/article-writer.ts';
import type { Report } from '../../engine/model/index.ts';
import { type Bench, megabytes, ratioRow, row } from '../bench.ts';
import { entryAt, FORMATS, START } from '../bundle/log-lines.ts';
import { paste } from '../bundle/paste.ts';
import { bundlescope, median, run } from '../measure.ts';
import { Random } from '../random.ts';
import { builtInLiterals } from '../rules.ts';
import { analyzeChecked, bundleIn, emptied, sizeOf } from '../workspace.ts';

const ARTICLES = 10_000;
const QUOTES_PER_ARTICLE = 3;
/** The generated logs say this often. */
const PLANTED = {
  title: 'Snapshots are not renewed',
  quote: 'cannot renew snapshot "<name>": request was throttled by the peer',
};

interface Parts {
  title: string;
  quotes: string[];
  prose: string[];
}

const WRITERS: Record<string, (parts: Parts) => string> = {
  txt: ({ title, quotes, prose }) =>
    [
      title,
      'Symptoms',
      prose[0],
      'The log shows:',
      ...quotes,
      'Cause',
      prose[1],
      'Resolution',
      ...prose.slice(2),
      'kubectl get pods -A',
    ].join('\n\n'),
  md: ({ title, quotes, prose }) =>
    [
      `# ${title}`,
      '## Symptoms',
      prose[0],
      ['```', ...quotes, '```'].join('\n'),
      '## Cause',
      prose[1],
      '## Resolution',
      ...prose.slice(2),
      '```\nkubectl get pods -A\n```',
    ].join('\n\n'),
  html: ({ title, quotes, prose: [symptom, cause, ...steps] }) =>
    `<!doctype html><title>${title}</title><h1>${title}</h1><h2>Symptoms</h2><p>${symptom}</p><pre>${quotes.join('\n')}</pre>
    <h2>Cause</h2><p>${cause}</p><h2>Resolution</h2><ol>${steps.map((step) => `<li>${step}</li>`).join('')}</ol><pre>kubectl get pods -A</pre>`,
};

/** Their errors are made of the words of real ones, in the wrappers and formats of the bundle's own lines. */
async function writeArticles(folder: string, count: number): Promise<void> {
  const random = new Random(16);
  const words = (await builtInLiterals()).join(' ').match(/\b[a-z]{2,}\b/g) ?? [];
  const some = (length: number): string => Array.from({ length }, () => random.pick(words)).join(' ');
  function quote(): string {
    let entry = entryAt(random, START);
    while (entry.severity === 'info') entry = entryAt(random, START);
    const fields = entry.fields.map(([key, value]): [string, string] => [
      key,
      key === 'err' ? value.replace(/: [^:]*$/, `: ${some(4)}: ${some(7)}`) : value,
    ]);
    return random.pick(FORMATS)({ ...entry, fields });
  }
  for (let index = 0; index < count; index++) {
    const [ending, write] = random.pick(Object.entries(WRITERS));
    const prose = Array.from({ length: 8 }, () => `The ${some(25)}. It ${some(25)}.`);
    const own = {
      title: `Article ${index}: ${some(6)}`,
      quotes: Array.from({ length: QUOTES_PER_ARTICLE }, quote),
      prose,
    };
    const text = index === 0 ? WRITERS.txt?.({ title: PLANTED.title, quotes: [PLANTED.quote], prose }) : write(own);
    mkdirSync(join(folder, String(index % 100)), { recursive: true });
    writeFileSync(join(folder, String(index % 100), `${index}.${index === 0 ? 'txt' : ending}`), text ?? '');
  }
}

interface Times {
  without: number;
  withArticles: number;
}

/** A time counts only if every article was added, and the analysis matched the one that quotes the bundle and no other. */
export default async function measure({ at, cache, bytes, runs }: Bench): Promise<void> {
  const bundle = await bundleIn(cache, { shape: 'mixed', bytes });
  await writeArticles(at('files'), ARTICLES);
  const adding = bundlescope(at('filled'), 'articles', 'add', at('files'), '--format', 'json');
  const { added, problems } = JSON.parse(adding.stdout) as ArticlesAdded;
  if (added !== ARTICLES || problems.length > 0)
    throw new Error(`${added} articles were added: ${JSON.stringify(problems[0])}`);

  function inTurns(turns: number, analyze: (library: string, hasArticles: boolean) => number): Times {
    const taken = Array.from({ length: turns }, () => {
      cpSync(at('filled'), emptied(at('with')), { recursive: true });
      // Otherwise the analysis would pay for writing the copy out.
      run('sync', []);
      return { without: analyze(emptied(at('without')), false), withArticles: analyze(at('with'), true) };
    });
    return { without: median(taken.map((it) => it.without)), withArticles: median(taken.map((it) => it.withArticles)) };
  }

  const count = ARTICLES.toLocaleString('en');
  row(`Adding ${count} articles`, adding.seconds, 60, ' s', megabytes(sizeOf(at('files'))));
  const whole = inTurns(runs, (library, hasArticles) => {
    const { seconds, stdout } = analyzeChecked(library, bundle);
    const titles = (JSON.parse(stdout) as Report).articles.map(({ title }) => title).join();
    if (titles !== (hasArticles ? PLANTED.title : '')) throw new Error(`Wrong articles matched: ${titles}`);
    return seconds;
  });
  ratioRow(`The logs with ${count} articles`, whole.withArticles, whole.without, 1.2);
  writeFileSync(at('paste.txt'), paste());
  const pasted = inTurns(
    2 * runs - 1,
    (library) => bundlescope(library, 'analyze', at('paste.txt'), '--fail-on', 'never').seconds,
  );
  ratioRow(`A paste with ${count} articles`, pasted.withArticles, pasted.without, 1.2);
}
