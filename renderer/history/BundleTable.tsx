import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { LibrarySort, ListedBundle } from '../../engine/api/index.ts';
import { Badge, Button, Link, SeverityIcon } from '../components/index.ts';
import { formatBytes, formatCount } from '../format/numbers.ts';
import { formatClock, formatDate } from '../format/time.ts';
import { setParams } from '../navigation/history.ts';
import { type Params, toBundle } from '../navigation/location.ts';
import { headlineFor } from '../shell/headline.ts';
import { BundleMenu } from './BundleActions.tsx';

const PAGE = 50;
const LARGEST_FIRST: LibrarySort[] = ['imported', 'collected', 'size'];

/** A column shows two things, one above the other, and sorts by either. */
const COLUMNS: { width?: number; sorts: [LibrarySort, string][] }[] = [
  {
    width: 220,
    sorts: [
      ['name', 'Bundle'],
      ['product', 'Product'],
    ],
  },
  {
    width: 150,
    sorts: [
      ['case', 'Case'],
      ['customer', 'Customer'],
    ],
  },
  {
    sorts: [
      ['rule', 'Finding'],
      ['resolution', 'Resolution'],
    ],
  },
  { width: 105, sorts: [['collected', 'Collected']] },
  { width: 105, sorts: [['imported', 'Imported']] },
  { width: 70, sorts: [['size', 'Size']] },
];

function Header({ params }: { params: Params }): ReactNode {
  const { sort = 'imported', reverse } = params;
  const descends = LARGEST_FIRST.some((key) => key === sort) !== Boolean(reverse);
  const Arrow = descends ? ArrowDown : ArrowUp;
  const direction = descends ? 'descending' : 'ascending';
  const sortBy = (key: LibrarySort): void =>
    setParams({ sort: key, reverse: key === sort && !reverse ? '1' : undefined }, { replace: true });
  return (
    <tr>
      {COLUMNS.map(({ width, sorts }, index) => (
        <th key={index} style={{ width }} aria-sort={sorts.some(([key]) => key === sort) ? direction : undefined}>
          {sorts.map(([key, label]) => (
            <button key={key} type="button" onClick={() => sortBy(key)}>
              {label}
              {key === sort && <Arrow aria-hidden />}
            </button>
          ))}
        </th>
      ))}
      <th className="history-menu-column">
        <span className="visually-hidden">Actions</span>
      </th>
    </tr>
  );
}

function Cell({ below, children }: { below?: string | null; children: ReactNode }): ReactNode {
  return (
    <td>
      <div className="row">{children}</div>
      <div className="truncate muted small" title={below ?? undefined}>
        {below}
      </div>
    </td>
  );
}

function Row({ bundle }: { bundle: ListedBundle }): ReactNode {
  const { id, name, products, caseId, customer, resolution, collectedAt, importedAt, damage } = bundle;
  const { finding: headline, text } = headlineFor(bundle);
  const { wrote, headline: isChosen } = headline?.engineer ?? {};
  const source = wrote ? 'Your own finding' : isChosen ? `Your choice: ${headline?.rule}` : headline?.rule;
  return (
    <tr>
      <Cell below={products.map((product) => product.name).join(', ')}>
        <Link to={toBundle(id)} className="truncate">
          {name}
        </Link>
      </Cell>
      <Cell below={customer}>
        <span className={caseId === null ? 'muted' : 'truncate'}>{caseId ?? 'No case'}</span>
      </Cell>
      <Cell below={resolution ? `Case resolution: ${resolution}` : source}>
        {headline && <SeverityIcon severity={headline.severity} />}
        <span className={headline ? 'truncate' : 'truncate muted'} title={text}>
          {text}
        </span>
        {damage && <Badge tone="error">Damaged</Badge>}
        {!bundle.complete && <Badge tone="warning">Incomplete</Badge>}
        {bundle.outOfDate && <Badge>Out of date</Badge>}
      </Cell>
      <Cell below={collectedAt && formatClock(collectedAt, 'minute')}>
        {collectedAt ? formatDate(collectedAt) : <span className="muted">Unknown</span>}
      </Cell>
      <Cell below={formatClock(importedAt, 'minute')}>{formatDate(importedAt)}</Cell>
      <td className="numeric">{formatBytes(bundle.storedBytes)}</td>
      <td>
        <BundleMenu bundle={bundle} label={`Actions for ${name}`} />
      </td>
    </tr>
  );
}

export function BundleTable({ bundles, params }: { bundles: ListedBundle[]; params: Params }): ReactNode {
  const [limit, setLimit] = useState(PAGE);
  return (
    <div className="scroll">
      <table className="history-table" aria-label="Bundles">
        <thead>
          <Header params={params} />
        </thead>
        <tbody>
          {bundles.slice(0, limit).map((bundle) => (
            <Row key={bundle.id} bundle={bundle} />
          ))}
        </tbody>
      </table>
      {bundles.length > limit && (
        <div className="toolbar">
          <Button onPress={() => setLimit(limit + 2 * PAGE)}>
            Show more ({formatCount(bundles.length - limit)} left)
          </Button>
        </div>
      )}
    </div>
  );
}
