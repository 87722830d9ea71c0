import { Boxes, CircleAlert, Network } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ListedKind } from '../../engine/api/index.ts';
import { useApi } from '../api/queries.ts';
import { useSliced } from '../api/sliced.ts';
import {
  Badge,
  DetailPane,
  EmptyState,
  FilterField,
  Loaded,
  ProgressBar,
  SplitPane,
  VirtualList,
} from '../components/index.ts';
import type { TabProps } from '../extension.ts';
import { formatCount, plural } from '../format/numbers.ts';
import { setParams } from '../navigation/history.ts';
import type { Params } from '../navigation/location.ts';
import { Detail } from './Detail.tsx';
import { OwnershipTree } from './OwnershipTree.tsx';
import { firstRowsOf, ResourceTable } from './ResourceTable.tsx';
import { paramsOf, selectionOf, wordFilter } from './selection.ts';
import './resources.css';

/** What people look at first. These lead, after the kinds that have a failure. */
const USUAL = ['Pod', 'Node', 'Cluster', 'Machine', 'Deployment', 'BoshInstance', 'Event'];

function ranked(kinds: ListedKind[]): ListedKind[] {
  const rank = ({ kind, failing }: ListedKind): number =>
    (failing > 0 ? 0 : 100) + (USUAL.includes(kind) ? USUAL.indexOf(kind) : USUAL.length);
  return kinds.toSorted((a, b) => rank(a) - rank(b));
}

/** `current` is null for the ownership tree. */
function KindList({ kinds, current }: { kinds: ListedKind[]; current: string | null }): ReactNode {
  const [filter, setFilter] = useState<string>();
  const items = [null, ...kinds.filter(({ kind }) => wordFilter(filter)([kind]))];
  return (
    <div className="screen">
      <div className="toolbar">
        <FilterField label="Filter kinds" className="grow" value={filter} onChange={setFilter} />
      </div>
      <VirtualList
        label="Kinds"
        items={items}
        rowHeight={26}
        selected={items.findIndex((item) => (item?.kind ?? null) === current)}
        onSelect={(item, _index, how) =>
          setParams(
            { ...paramsOf({ kind: item?.kind }), view: item ? undefined : 'tree', q: undefined },
            { replace: how === 'keyboard' },
          )
        }
      >
        {(item) =>
          item ? (
            <>
              <span className="grow truncate" title={item.kind}>
                {item.kind}
              </span>
              {item.failing > 0 && (
                <Badge tone="error" icon={CircleAlert} title={`${formatCount(item.failing)} failing`}>
                  {formatCount(item.failing)}
                  <span className="visually-hidden">failing of</span>
                </Badge>
              )}
              <span className="muted small numeric">{formatCount(item.count)}</span>
            </>
          ) : (
            <>
              <Network aria-hidden className="muted" /> Ownership tree
            </>
          )
        }
      </VirtualList>
    </div>
  );
}

function Browser({ bundle, params, kinds }: { bundle: string; params: Params; kinds: ListedKind[] }): ReactNode {
  const kind = params.view === 'tree' ? null : (params.kind ?? kinds[0]?.kind ?? null);
  const [progress, setProgress] = useState({ kind, fraction: 0 });
  const watch = { onProgress: (fraction: number) => setProgress({ kind, fraction }) };
  const list = useSliced('listResources', kind === null ? null : firstRowsOf(bundle, kind), watch);
  const tree = useSliced('getOwnership', kind === null ? { bundle } : null, watch);
  const isReading = (kind === null ? tree : list).isPending && progress.kind === kind && progress.fraction > 0;
  const selection = selectionOf(params);
  const counts = kinds.find((each) => each.kind === kind);
  return (
    <SplitPane id="resource-kinds" label="list of kinds" initial={224} max={480}>
      <KindList kinds={kinds} current={kind} />
      <div className="screen">
        <div className="toolbar">
          <h2 className="truncate">{kind ?? 'Ownership tree'}</h2>
          <span className="grow truncate muted small">
            {counts && `${plural(counts.count, 'resource')} · ages at collection time`}
          </span>
          <FilterField
            label="Filter resources"
            className="resources-filter"
            value={params.q}
            onChange={(q) => setParams({ q }, { replace: true })}
          />
        </div>
        <DetailPane
          id="resource"
          label="details"
          detail={selection && <Detail bundle={bundle} selection={selection} panel={params.panel} />}
        >
          <div className="screen">
            {isReading && <ProgressBar label="Reading the resources" fraction={progress.fraction} />}
            {kind === null ? (
              <Loaded query={tree}>
                {(roots) => <OwnershipTree roots={roots} filter={params.q} selection={selection} />}
              </Loaded>
            ) : (
              <Loaded query={list}>
                {(data) => (
                  <ResourceTable
                    key={kind}
                    bundle={bundle}
                    kind={kind}
                    list={data}
                    filter={params.q}
                    selection={selection}
                  />
                )}
              </Loaded>
            )}
          </div>
        </DetailPane>
      </div>
    </SplitPane>
  );
}

export function Resources({ bundle: { id }, params }: TabProps): ReactNode {
  return (
    <Loaded query={useApi('listKinds', { bundle: id })}>
      {(kinds) =>
        kinds.length > 0 ? (
          <Browser bundle={id} params={params} kinds={ranked(kinds)} />
        ) : (
          <EmptyState icon={Boxes} title="No resources in this bundle">
            Add the output of “kubectl get -o yaml”, “kubectl describe” or “bosh instances” to see them here.
          </EmptyState>
        )
      }
    </Loaded>
  );
}
