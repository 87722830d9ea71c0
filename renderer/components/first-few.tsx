import { type ReactNode, useState } from 'react';
import { formatCount } from '../format/numbers.ts';

const MORE = 200;

/** The first few of a list that may be long, and the button that shows more while there are any. */
export function useFirstFew<Item>(items: readonly Item[], first: number): [shown: Item[], more: ReactNode] {
  // A button in place of a single item would save nothing.
  const [limit, setLimit] = useState(items.length === first + 1 ? items.length : first);
  const more = items.length > limit && (
    <button type="button" className="link small show-more" onClick={() => setLimit(limit + MORE)}>
      Show {formatCount(Math.min(MORE, items.length - limit))} more
    </button>
  );
  return [items.slice(0, limit), more];
}
