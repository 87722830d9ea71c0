import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LibraryHit, LibraryHitKind } from '../../engine/api/index.ts';
import { useApi } from '../api/queries.ts';
import { Button, EmptyState, Link, Loaded } from '../components/index.ts';
import { describeListed } from '../diagnosis/seen.ts';
import {
  type Location,
  toBundle,
  toFinding,
  toPage,
  toPattern,
  toResource,
  toUnexplained,
} from '../navigation/location.ts';
import { useDebounced } from '../state/debounced.ts';
import { editCase } from './CaseDialog.tsx';
import { LibraryFailure } from './LibraryFailure.tsx';
import { Part } from './Part.tsx';

const TITLES: Record<LibraryHitKind, string> = {
  case: 'Cases',
  bundle: 'Bundles',
  finding: 'Findings',
  note: 'Notes and pins',
  pattern: 'Unexplained patterns',
  resource: 'Resources',
  article: 'Articles',
};

function locationOf({ kind, ref, bundle, caseId, title, unlisted }: LibraryHit): Location {
  if (kind === 'article') return toPage('articles', { article: ref });
  if (bundle === null) return toPage('library', { case: caseId ?? undefined });
  switch (kind) {
    case 'finding':
      return toFinding(bundle, ref);
    case 'pattern':
      return (unlisted ? toPattern : toUnexplained)(bundle, ref);
    case 'note':
      return toBundle(bundle, 'notes');
    case 'resource': {
      const [, resourceKind = '', namespace, name = ''] = /^(\S+) (?:([^/]+)\/)?(.*)$/.exec(title) ?? [];
      return toResource(bundle, { kind: resourceKind, namespace, name });
    }
    default:
      return toBundle(bundle);
  }
}

function Hit({ hit }: { hit: LibraryHit }): ReactNode {
  const { kind, title, excerpt, bundleName, caseId } = hit;
  return (
    <li>
      <div className="row">
        <Link to={locationOf(hit)} className="truncate">
          {title}
        </Link>
        <span className="grow" />
        {kind === 'case' ? (
          <Button size="small" variant="quiet" onPress={() => editCase({ caseId })}>
            Edit case
          </Button>
        ) : (
          <span className="muted small history-source truncate">
            {caseId === null ? bundleName : `Case ${caseId} · ${bundleName}`}
          </span>
        )}
      </div>
      {excerpt && <p className="muted small truncate">{excerpt}</p>}
    </li>
  );
}

export function LibraryHits({ text }: { text: string }): ReactNode {
  const query = useApi('searchLibrary', { text: useDebounced(text, 120) }, { keepPrevious: true });
  if (query.isError) return <LibraryFailure error={query.error} />;
  return (
    <Loaded query={query}>
      {({ hits, more, totals }) =>
        hits.length === 0 ? (
          <EmptyState icon={SearchX} title="Nothing in the library matches">
            Log lines are not searched here: open a bundle and use its Search tab.
          </EmptyState>
        ) : (
          <div className="scroll">
            <div className="page">
              {[...new Set(hits.map(({ kind }) => kind))].map((kind) => (
                <Part
                  key={kind}
                  title={TITLES[kind]}
                  count={totals[kind] && describeListed(hits.filter((hit) => hit.kind === kind).length, totals[kind])}
                >
                  <ul className="card history-rows">
                    {hits
                      .filter((hit) => hit.kind === kind)
                      .map((hit, index) => (
                        <Hit key={index} hit={hit} />
                      ))}
                  </ul>
                </Part>
              ))}
              {more && (
                <p className="muted">Only the newest matches of each kind are shown. Add a word to narrow it.</p>
              )}
            </div>
          </div>
        )
      }
    </Loaded>
  );
}
