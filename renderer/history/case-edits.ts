import type { Case } from '../../engine/api/index.ts';

export const FIELDS = ['customer', 'notes', 'resolution'] as const;
export type Field = (typeof FIELDS)[number];

/** What was typed in a field, and the stored text that the user had before them then. */
export interface Edit {
  text: string;
  seen: string;
}

/** What a field shows and saves. Text that the user has not seen, as after naming another case, is never replaced. */
export function valueOf(field: Field, stored: Case | undefined, edit: Edit | undefined): string {
  const kept = stored?.[field] ?? '';
  if (!edit) return kept;
  if (edit.seen === kept || kept === '') return edit.text;
  if (field === 'customer') return kept;
  return edit.text.includes(kept) ? edit.text : `${kept}\n\n${edit.text}`.trim();
}
