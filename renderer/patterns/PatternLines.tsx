import { SearchX, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Pattern } from '../../engine/api/index.ts';
import { callToEnd, useSliced } from '../api/sliced.ts';
import { CopyButton, EmptyState, ErrorState, IconButton, Loaded, Loading, SeverityIcon } from '../components/index.ts';
import { plural } from '../format/numbers.ts';
import { setParams } from '../navigation/history.ts';
import { EntryList } from '../timeline/EntryList.tsx';
import { usePages } from './pages.ts';
import { History } from './Sparkline.tsx';

function Lines({ bundle, pattern, selected }: { bundle: string; pattern: Pattern; selected: number }): ReactNode {
  const { query, loadMore } = usePages(
    ['listPatternLines', bundle, pattern.id],
    (page, signal) => callToEnd('listPatternLines', { bundle, pattern: pattern.id, ...page }, signal),
    () => pattern.count,
  );
  return (
    <div className="screen">
      <header className="patterns-header">
        <div className="row">
          <SeverityIcon severity={pattern.level} />
          <h2 className="mono truncate grow" title={pattern.text}>
            {pattern.text}
          </h2>
          <span className="muted small numeric">{plural(pattern.count, 'line')}</span>
          <CopyButton iconOnly label="Copy the pattern" text={pattern.text} />
          <IconButton icon={X} label="Close the lines" onPress={() => setParams({ pattern: undefined })} />
        </div>
        <History pattern={pattern} />
      </header>
      {query.isPending && <Loading />}
      {query.isError && <ErrorState error={query.error} onRetry={() => void query.refetch()} />}
      {query.isSuccess && (
        <EntryList
          label="Lines of this pattern"
          bundle={bundle}
          entries={query.data.pages.flat()}
          selected={selected}
          onSelect={(_entry, index) => setParams({ at: String(index) }, { replace: true })}
          onEndReached={loadMore}
        />
      )}
    </div>
  );
}

export function PatternLines({ bundle, id, selected }: { bundle: string; id: string; selected: number }): ReactNode {
  const query = useSliced('getPattern', { bundle, pattern: id }, { keepPrevious: true });
  return (
    <Loaded query={query}>
      {(pattern) =>
        pattern ? (
          <Lines key={pattern.id} bundle={bundle} pattern={pattern} selected={selected} />
        ) : (
          <EmptyState icon={SearchX} title="No line of this bundle has that pattern" />
        )
      }
    </Loaded>
  );
}
