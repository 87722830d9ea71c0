import { BookPlus, BookText, Download, Files, FolderOpen, Search, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ArticleSummary } from '../../engine/api/index.ts';
import { useApi } from '../api/queries.ts';
import {
  Button,
  EmptyState,
  Loaded,
  Menu,
  MenuItem,
  Select,
  SplitPane,
  TextField,
  toastError,
  VirtualList,
} from '../components/index.ts';
import { plural } from '../format/numbers.ts';
import { host } from '../host/index.ts';
import { setParams } from '../navigation/history.ts';
import type { Params } from '../navigation/location.ts';
import { useDebounced } from '../state/debounced.ts';
import { addArticles, exportArticles, removeArticles } from './actions.tsx';
import { ArticleView } from './ArticleView.tsx';
import { Notices } from './Notices.tsx';

const FILTERS = [
  { id: 'all', label: 'All articles' },
  { id: 'problems', label: 'Cannot match' },
];

const choose = (what: 'files' | 'folder'): void => void addArticles(host.choosePaths(what)).catch(toastError);

function Articles({ articles, open }: { articles: ArticleSummary[]; open: string | undefined }): ReactNode {
  const selected = Math.max(
    0,
    articles.findIndex(({ key }) => key === open),
  );
  const detail = useApi('getArticle', { article: articles[selected]?.key ?? '' }, { keepPrevious: true });
  const removeListed = (): void =>
    void removeArticles(
      articles.map(({ key }) => key),
      plural(articles.length, 'article'),
    ).catch(toastError);
  return (
    <SplitPane id="articles" label="list of articles" initial={380} min={260}>
      <div className="screen">
        <VirtualList
          label="Articles"
          items={articles}
          rowHeight={48}
          selected={selected}
          onSelect={({ key }) => setParams({ article: key }, { replace: true })}
        >
          {({ title, id, source, quotes, problem }) => (
            <>
              {problem ? <TriangleAlert aria-hidden className="muted" /> : <BookText aria-hidden className="muted" />}
              <div className="grow articles-row">
                <div className="truncate" title={title}>
                  {title}
                </div>
                <div className="truncate muted small">
                  {problem ?? `${plural(quotes, 'message')} · ${id ?? source}`}
                </div>
              </div>
            </>
          )}
        </VirtualList>
        <div className="statusbar">
          <output className="grow">{plural(articles.length, 'article')}</output>
          <button type="button" className="link" onClick={removeListed}>
            Remove all listed
          </button>
        </div>
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must reach it. */}
      <article key={detail.data?.key} className="scroll" tabIndex={0} aria-label="Article">
        <Loaded query={detail}>{(article) => <ArticleView article={article} />}</Loaded>
      </article>
    </SplitPane>
  );
}

function NoArticles({ isFiltered }: { isFiltered: boolean }): ReactNode {
  if (isFiltered) return <EmptyState icon={Search} title="No article matches" />;
  const action = (
    <Button variant="primary" icon={FolderOpen} onPress={() => choose('folder')}>
      Choose a folder…
    </Button>
  );
  return (
    <EmptyState icon={BookText} title="No articles yet" action={action}>
      Drop your team’s knowledge base, runbooks and closed tickets here, as text, Markdown, HTML, PDF or Word. Every
      diagnosis then shows those that quote one of the bundle’s messages.
    </EmptyState>
  );
}

export function ArticlesPage({ params }: { params: Params }): ReactNode {
  const { q = '' } = params;
  const show = params.show === 'problems' ? 'problems' : 'all';
  const query = useApi('listArticles', { text: useDebounced(q, 150) }, { keepPrevious: true });
  return (
    <div className="screen">
      <div className="toolbar articles-header">
        <h1 className="title">Articles</h1>
        <TextField
          className="articles-search"
          label="Search the articles"
          hideLabel
          icon={Search}
          placeholder="Search their titles, ids and text"
          value={q}
          onChange={(text) => setParams({ q: text || undefined }, { replace: true })}
        />
        <Select
          label="Show"
          hideLabel
          options={FILTERS}
          value={show}
          onChange={(id) => setParams({ show: id }, { replace: true })}
        />
        <Button
          icon={Download}
          isDisabled={!q && !query.data?.articles.length}
          onPress={() => void exportArticles().catch(toastError)}
        >
          Export
        </Button>
        <Menu trigger={<Button icon={BookPlus}>Add articles</Button>}>
          <MenuItem icon={Files} onAction={() => choose('files')}>
            From files or archives…
          </MenuItem>
          <MenuItem icon={FolderOpen} onAction={() => choose('folder')}>
            From a folder…
          </MenuItem>
        </Menu>
      </div>
      <Notices />
      <Loaded query={query}>
        {({ articles }) => {
          const shown = show === 'all' ? articles : articles.filter(({ problem }) => problem !== null);
          return shown.length > 0 ? (
            <Articles articles={shown} open={params.article} />
          ) : (
            <NoArticles isFiltered={q !== '' || articles.length > 0} />
          );
        }}
      </Loaded>
    </div>
  );
}
