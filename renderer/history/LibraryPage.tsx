import { LibraryBig, RefreshCw, Search, SearchX, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LibraryListing } from '../../engine/api/index.ts';
import { LIBRARY_POLL_MS, useApi } from '../api/queries.ts';
import { Button, EmptyState, Loaded, TextField, toastError } from '../components/index.ts';
import { formatBytes, formatCount, plural } from '../format/numbers.ts';
import { useOpener } from '../imports/open.ts';
import { setParams } from '../navigation/history.ts';
import type { Params } from '../navigation/location.ts';
import { reanalyze, staleBundles } from './actions.tsx';
import { BundleTable } from './BundleTable.tsx';
import { LibraryFailure } from './LibraryFailure.tsx';
import { LibraryFilters, queryOf } from './LibraryFilters.tsx';
import { LibraryHits } from './LibraryHits.tsx';

function Bundles({ listing, params }: { listing: LibraryListing; params: Params }): ReactNode {
  if (listing.total === 0) {
    return (
      <EmptyState icon={LibraryBig} title="The library is empty">
        Drop a bundle or an exported case anywhere on this window.
      </EmptyState>
    );
  }
  return (
    <>
      <LibraryFilters listing={listing} params={params} />
      {listing.bundles.length > 0 ? (
        <BundleTable bundles={listing.bundles} params={params} />
      ) : (
        <EmptyState icon={SearchX} title="No bundle matches these filters" />
      )}
    </>
  );
}

function StatusBar({ listing: { bundles, total, diskBytes, folder } }: { listing: LibraryListing }): ReactNode {
  return (
    <div className="statusbar">
      <span>{`${bundles.length < total ? `${formatCount(bundles.length)} of ` : ''}${plural(total, 'bundle')}`}</span>
      <span>{formatBytes(diskBytes)} on disk</span>
      <span className="truncate" title={folder}>
        {folder}
      </span>
    </div>
  );
}

export function LibraryPage({ params }: { params: Params }): ReactNode {
  const query = useApi('queryLibrary', queryOf(params), { keepPrevious: true, poll: () => LIBRARY_POLL_MS });
  const { choose } = useOpener();
  const { q = '' } = params;
  const outOfDate = query.data?.outOfDate ?? 0;
  return (
    <div className="screen">
      <div className="toolbar history-library-header">
        <h1 className="title">Library</h1>
        <TextField
          className="history-search"
          label="Search the library"
          hideLabel
          icon={Search}
          placeholder="Search cases, findings, patterns, resources, notes and articles"
          value={q}
          onChange={(text) => setParams({ q: text || undefined }, { replace: true })}
        />
        {outOfDate > 0 && (
          <Button icon={RefreshCw} onPress={() => void staleBundles().then(reanalyze).catch(toastError)}>
            Reanalyse {formatCount(outOfDate)} out of date
          </Button>
        )}
        <Button icon={Upload} onPress={() => choose('files')}>
          Import case
        </Button>
      </div>
      {query.isError ? (
        <LibraryFailure error={query.error} />
      ) : (
        <Loaded query={query}>
          {(listing) => (
            <>
              <div className="screen">
                {q.trim() ? <LibraryHits text={q} /> : <Bundles listing={listing} params={params} />}
              </div>
              <StatusBar listing={listing} />
            </>
          )}
        </Loaded>
      )}
    </div>
  );
}
