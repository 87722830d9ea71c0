import { Fragment, type ReactNode } from 'react';
import type { Change } from '../../engine/api/index.ts';
import { Link } from '../components/index.ts';
import { toFinding, toUnexplained } from '../navigation/location.ts';

const LABELS: Record<Exclude<Change['type'], 'note'>, string> = {
  headline: 'Headline',
  new: 'New',
  changed: 'Changed',
  gone: 'Gone',
  unexplained: 'New, unexplained',
};

/** What adding or removing a file did to a diagnosis. */
export function ChangeList({ bundle, changes }: { bundle: string; changes: Change[] }): ReactNode {
  const rows = changes.flatMap(({ type, text, finding, pattern }, index) => {
    if (type === 'note') return [];
    const to = finding ? toFinding(bundle, finding) : pattern ? toUnexplained(bundle, pattern) : undefined;
    return (
      <Fragment key={index}>
        {changes[index - 1]?.type !== type && <dt className="muted">{LABELS[type]}</dt>}
        <dd>{to ? <Link to={to}>{text}</Link> : text}</dd>
      </Fragment>
    );
  });
  const notes = changes.flatMap(({ type, text }) => (type === 'note' ? text : []));
  return (
    <>
      {rows.length > 0 && <dl className="import-changes">{rows}</dl>}
      {notes.length > 0 && <p>{notes.join(' ')}</p>}
    </>
  );
}
