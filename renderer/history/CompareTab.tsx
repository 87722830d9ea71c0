import { ArrowLeftRight, GitCompareArrows } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StoredBundle } from '../../engine/api/index.ts';
import { useApi } from '../api/queries.ts';
import { Button, EmptyState, Loaded, Select } from '../components/index.ts';
import type { TabProps } from '../extension.ts';
import { formatTime } from '../format/time.ts';
import { setParams } from '../navigation/history.ts';
import { ComparisonView } from './ComparisonView.tsx';

function isEarlier(a: StoredBundle, b: StoredBundle): boolean {
  const byCollection = a.collectedAt && b.collectedAt && a.collectedAt !== b.collectedAt;
  return byCollection ? `${a.collectedAt}` < `${b.collectedAt}` : a.importedAt < b.importedAt;
}

function labelOf({ name, caseId, collectedAt, importedAt }: StoredBundle): string {
  const time = collectedAt ? formatTime(collectedAt, 'minute') : `imported ${formatTime(importedAt, 'minute')}`;
  return [name, caseId !== null && `case ${caseId}`, time].filter(Boolean).join(' · ');
}

function Comparer({ bundle, params, all }: TabProps & { all: StoredBundle[] }): ReactNode {
  const isKin = ({ caseId }: StoredBundle): boolean => caseId !== null && caseId === bundle.caseId;
  const others = all
    .filter(({ id, damage }) => id !== bundle.id && !damage)
    .sort((a, b) => Number(isKin(b)) - Number(isKin(a)));
  const other =
    others.find(({ id }) => id === params.with) ??
    others.find((it) => isKin(it) && isEarlier(it, bundle)) ??
    others.findLast(isKin);
  const [before, after] =
    other && isEarlier(other, bundle) !== Boolean(params.swap) ? [other, bundle] : [bundle, other];
  const query = useApi('compareBundles', after ? { before: before.id, after: after.id } : null);

  if (others.length === 0) {
    return (
      <EmptyState icon={GitCompareArrows} title="There is nothing to compare with yet">
        Collect a second bundle after the fix and open it, to see what is gone and what is new.
      </EmptyState>
    );
  }
  return (
    <div className="screen">
      <div className="toolbar">
        <Select
          className="history-inline-field"
          label="Compare with"
          options={others.map((it) => ({ id: it.id, label: labelOf(it) }))}
          value={other?.id ?? null}
          onChange={(id) => setParams({ with: id, swap: undefined })}
        />
        {other && (
          <Button
            variant="quiet"
            icon={ArrowLeftRight}
            onPress={() => setParams({ swap: params.swap ? undefined : '1' })}
          >
            Swap before and after
          </Button>
        )}
      </div>
      {other ? (
        <Loaded query={query}>{(comparison) => <ComparisonView comparison={comparison} />}</Loaded>
      ) : (
        <EmptyState icon={GitCompareArrows} title="Choose a bundle to compare with">
          A bundle of the same case is chosen for you.
        </EmptyState>
      )}
    </div>
  );
}

export function CompareTab(props: TabProps): ReactNode {
  return <Loaded query={useApi('listBundles', {})}>{(all) => <Comparer {...props} all={all} />}</Loaded>;
}
