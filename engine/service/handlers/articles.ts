import { z } from 'zod';
import type { ArticlesApi } from '../../api/articles.ts';
import { refreshIndex } from '../../articles/source.ts';
import { articleSummaries, deleteArticles, findArticle } from '../../library/articles.ts';
import { queryOf } from '../../library/entries.ts';
import { UserError } from '../../model/index.ts';
import { handler, type Handlers, noInput, perContext } from '../handler.ts';

const name = z.string().min(1);

interface Adding {
  abort: AbortController;
  progress: NonNullable<ReturnType<ArticlesApi['getArticleProgress']>>;
  ended?: Promise<unknown>;
}

/** The addition under way, which ends before the engine closes. */
const stateOf = perContext((context) => {
  const state: { adding?: Adding } = {};
  context.onClose(async () => {
    state.adding?.abort.abort(new UserError('Bundlescope is closing.'));
    await state.adding?.ended?.catch(() => {});
  });
  return state;
});

// What reads articles is imported when it is needed, as a list of them does without it.
export default {
  listArticles: handler(z.object({ text: z.string().max(1000).optional() }), ({ text = '' }, { library }) => ({
    articles: articleSummaries(library, queryOf('article', text)),
  })),
  getArticle: handler(z.object({ article: name }), async ({ article }, { library }) =>
    (await import('../../articles/describe.ts')).describeArticle(library, article),
  ),
  addArticles: handler(
    z.object({ paths: z.array(z.string()).min(1) }),
    ({ paths }, context, { signal, onProgress }) => {
      const state = stateOf(context);
      if (state.adding) throw new UserError('Other articles are still being added: wait until that has finished.');
      const adding: Adding = (state.adding = { abort: new AbortController(), progress: { files: 0, fraction: null } });
      const watch = {
        signal: AbortSignal.any([adding.abort.signal, ...(signal ? [signal] : [])]),
        onProgress(now: Adding['progress']): void {
          adding.progress = now;
          const file = `${now.files} ${now.files === 1 ? 'file' : 'files'}`;
          onProgress?.({ stage: 'reading', done: 0, total: null, fraction: now.fraction ?? 0, file });
        },
      };
      const ended = import('../../articles/add.ts')
        .then(({ addArticles }) => addArticles(context, paths, watch))
        .finally(() => (state.adding = undefined));
      adding.ended = ended;
      return ended;
    },
  ),
  getArticleProgress: handler(noInput, (_, context) => stateOf(context).adding?.progress ?? null),
  cancelAddArticles: handler(noInput, (_, context) => {
    stateOf(context).adding?.abort.abort(new UserError('Adding was stopped. The articles read until then are kept.'));
    return null;
  }),
  removeArticles: handler(
    z.object({ articles: z.union([z.array(name), z.literal('all')]) }),
    ({ articles }, { library }) => {
      const found = articles === 'all' ? articleSummaries(library) : articles.map((it) => findArticle(library, it));
      const keys = [...new Set(found.map(({ key }) => key))];
      if (keys.length > 0) {
        library.write(() => {
          deleteArticles(library, keys);
          refreshIndex(library);
        });
      }
      return { removed: keys.length };
    },
  ),
  exportArticles: handler(z.object({ destination: name }), async ({ destination }, { library }) => ({
    articles: await (await import('../../articles/export-file.ts')).exportArticles(library, destination),
  })),
  draftRuleFromArticle: handler(
    z.object({ article: name, section: z.string().optional() }),
    async ({ article, section }, context) => ({
      yaml: (await import('../../authoring/draft-from-article.ts')).draftRuleFromArticle(context, article, section),
    }),
  ),
} satisfies Handlers<ArticlesApi>;
