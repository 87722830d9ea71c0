import type { StoredBundle } from '../../engine/api/index.ts';
import { plural } from '../format/numbers.ts';

/** What a list says of a bundle: the failure that heads it, or why none does. */
export function headlineFor({ headline, dismissed, complete }: StoredBundle): {
  finding: StoredBundle['headline'];
  text: string;
} {
  if (headline && (headline.state !== 'resolved' || headline.engineer?.headline))
    return { finding: headline, text: headline.title };
  if (dismissed > 0) return { finding: null, text: `${plural(dismissed, 'finding')} dismissed, no other cause found` };
  return { finding: null, text: complete ? 'No known failure found' : 'Nothing found in the part that was read' };
}
