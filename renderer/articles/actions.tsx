import type { ArticlesAdded } from '../../engine/api/index.ts';
import { refresh } from '../api/queries.ts';
import { Callout, confirm, toast } from '../components/index.ts';
import { formatCount, plural } from '../format/numbers.ts';
import { host } from '../host/index.ts';
import { navigate } from '../navigation/history.ts';
import { toPage } from '../navigation/location.ts';
import { createStore } from '../state/store.ts';

/** Kept outside the page, which may be left while articles are read. */
export const adding = createStore<'under way' | ArticlesAdded | null>(null);

export function describeAdded({ added, replaced, unchanged }: ArticlesAdded): string {
  const others = [
    replaced > 0 && `${formatCount(replaced)} replaced`,
    unchanged > 0 && `${formatCount(unchanged)} unchanged`,
  ];
  return `${[`${plural(added, 'article')} added`, ...others].filter(Boolean).join(', ')}.`;
}

export async function addArticles(arriving: Promise<string[]>): Promise<void> {
  const paths = await arriving;
  if (paths.length === 0) return;
  if (adding.get() === 'under way') return toast('Other articles are still being added: try again after that.');
  adding.set('under way');
  let result: ArticlesAdded | null = null;
  try {
    result = await host.call('addArticles', { paths });
  } finally {
    adding.set(result);
    await refresh();
  }
}

/** An export that is opened or dropped anywhere in the window. */
export async function claimExport(path: string): Promise<boolean> {
  if (!/\.bsarticles$/i.test(path)) return false;
  navigate(toPage('articles'));
  await addArticles(Promise.resolve([path]));
  return true;
}

export async function exportArticles(): Promise<void> {
  const body = (
    <div className="stack">
      <p>One file with the text of every article. Drop it on Bundlescope on another machine.</p>
      <Callout tone="warning">It contains the articles as they were written, with nothing masked.</Callout>
    </div>
  );
  if (!(await confirm({ title: 'Export the articles', action: 'Export', body }))) return;
  if (await host.saveFrom('articles.bsarticles', 'exportArticles', {})) toast('The articles were exported.');
}

/** `what` names them in the question. */
export async function removeArticles(articles: string[], what: string): Promise<void> {
  const body = <p>Your own files stay. Stored bundles show what matched until they are reanalysed.</p>;
  if (!(await confirm({ title: `Remove ${what}?`, action: 'Remove', danger: true, body }))) return;
  const { removed } = await host.call('removeArticles', { articles }).finally(() => refresh());
  adding.set(null);
  toast(`${plural(removed, 'article')} removed.`);
}
