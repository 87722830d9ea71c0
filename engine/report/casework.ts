import { annotationsOf } from '../library/annotations.ts';
import { getCase } from '../library/cases.ts';
import type { Library } from '../library/library.ts';
import type { Note } from '../library/types.ts';
import type { Casework, EngineerNote } from './case-report.ts';

/** What was written on an earlier finding is given once for each finding that stands for it now. */
function notesOf(
  { about, writtenOn }: Pick<Note, 'about' | 'writtenOn'>,
  words: Pick<EngineerNote, 'text' | 'verdict'>,
): EngineerNote[] {
  if (!writtenOn) return [{ about, ...words }];
  const { rule, title, successors } = writtenOn;
  return (successors.length > 0 ? successors : [null]).map((id) => ({
    about: id,
    ...words,
    writtenOn: { rule, title },
  }));
}

/** The case and annotations of this bundle alone. */
export function caseworkOf(library: Library | null, bundle: string, caseId: string | null): Omit<Casework, 'context'> {
  const stored = caseId === null ? undefined : library && getCase(library, caseId);
  const { customer = '', notes: caseNotes = '', resolution = '' } = stored ?? {};
  const { verdicts = [], notes = [], pins = [] } = library ? annotationsOf(library, bundle) : {};
  return {
    case: caseId === null ? null : { id: caseId, customer, notes: caseNotes, resolution },
    verdicts: verdicts.flatMap(({ about, verdict, reason, writtenOn }) =>
      writtenOn ? [] : { about, verdict, reason },
    ),
    notes: [
      ...verdicts.flatMap((it) => (it.writtenOn ? notesOf(it, { text: it.reason, verdict: it.verdict }) : [])),
      ...notes.flatMap((it) => notesOf(it, { text: it.text })),
    ],
    pins: pins.map(({ file, line, text, comment }) => ({ file, line, text, comment })),
  };
}
