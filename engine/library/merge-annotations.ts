import { addNote, annotationsOf, changeNote, editsOf, removePin, setPin, setVerdict } from './annotations.ts';
import type { Library } from './library.ts';
import { lineMaskedAgain } from './masked-again.ts';
import { laterOf, mergeText } from './merge-text.ts';
import { digestOf, MARKS, notImported, removalsOf } from './removals.ts';
import type { Note, Pin, UserVerdict } from './types.ts';

/** A case file of Bundlescope 1.0.0 has no `edits`. */
type ArrivingNote = Omit<Note, 'id'> & { edits?: string[] };

/** The later version of a note, or both texts where each side changed it. */
function mergeNote(library: Library, bundle: string, own: Note, { text, edits = [] }: ArrivingNote): void {
  const ours = { digest: digestOf(own.text), edits: editsOf(library, own.id) };
  const later = laterOf(ours, { digest: digestOf(text), edits });
  if (later === 'own') return;
  const merged = later === 'theirs' ? text : mergeText(own.text, text);
  const seen = [...edits, ...(merged === text ? [] : [digestOf(text)])];
  changeNote(library, bundle, own.id, merged, seen);
}

/** A note is known in every library by the time at which it was first written. */
function mergeNotes(library: Library, bundle: string, arriving: ArrivingNote[]): void {
  const { notes } = annotationsOf(library, bundle);
  const isSame = (own: Note, note: ArrivingNote): boolean =>
    own.text === note.text && (own.about === note.about || own.createdAt === note.createdAt);
  const changed = notes.filter((own) => !arriving.some((note) => isSame(own, note)));
  for (const note of arriving.filter((it) => !notes.some((own) => isSame(own, it)))) {
    const index = changed.findIndex(({ createdAt }) => createdAt === note.createdAt);
    const [own] = index < 0 ? [] : changed.splice(index, 1);
    if (own) mergeNote(library, bundle, own, note);
    else addNote(library, bundle, note);
  }
}

function mergePins(library: Library, bundle: string, arriving: Pin[]): void {
  const pins = new Map(annotationsOf(library, bundle).pins.map((pin) => [`${pin.file}:${pin.line}`, pin]));
  for (const pin of arriving) {
    const key = `${pin.file}:${pin.line}`;
    const own = pins.get(key);
    const merged = own ? { ...own, comment: mergeText(own.comment, pin.comment) } : pin;
    pins.set(key, merged);
    setPin(library, bundle, { ...merged, text: lineMaskedAgain(merged.text) });
  }
}

/** The library's own verdict stays, and one that differs is kept as a note. */
function mergeVerdicts(library: Library, bundle: string, arriving: UserVerdict[], removed: Set<string>): void {
  const { verdicts, notes } = annotationsOf(library, bundle);
  const given = new Set(arriving.map(({ about }) => about));
  const wordsOf = (it: UserVerdict): string => [it.createdAt, it.verdict, it.reason].join();
  for (const theirs of arriving) {
    const { about, verdict, reason, createdAt } = theirs;
    // One that has followed its finding to another id is known by its words and time.
    if (verdicts.some((it) => !given.has(it.about) && wordsOf(it) === wordsOf(theirs))) continue;
    const own = verdicts.find((it) => it.about === about);
    if (!own) setVerdict(library, bundle, theirs);
    else if (own.verdict !== verdict || !own.reason.includes(reason)) {
      const text = `In an imported case this was ${verdict}${reason ? `: ${reason}` : '.'}`;
      const isKnown = notes.some((it) => it.createdAt === createdAt) || removed.has(MARKS.note(theirs, digestOf(text)));
      if (!isKnown) addNote(library, bundle, { about, text, createdAt });
    }
  }
}

/** Adds what another library wrote, each thing once. Gives a remark for each that was removed here, and so is left out. */
export function mergeAnnotations(
  library: Library,
  bundle: string,
  { notes, pins, verdicts }: { notes: ArrivingNote[]; pins: Pin[]; verdicts: UserVerdict[] },
): string[] {
  const [removed, own] = [removalsOf(library, bundle), annotationsOf(library, bundle)];
  // A pin whose file got another path was taken off and put on again.
  for (const pin of own.pins) removed.delete(MARKS.pin(pin));
  const remarks: string[] = [];
  const isWanted = (mark: string, what: string): boolean => {
    if (removed.has(mark)) remarks.push(notImported(bundle, what));
    return !removed.has(mark);
  };
  const wanted = {
    notes: notes.filter((it) => isWanted(MARKS.note(it, digestOf(it.text)), `the note "${it.text}"`)),
    pins: pins.filter((it) => isWanted(MARKS.pin(it), `the pin on ${it.file}:${it.line} ${it.comment}`.trim())),
    verdicts: verdicts.filter((it) => isWanted(MARKS.verdict(it), `the verdict ${it.verdict} ${it.reason}`.trim())),
  };
  library.write(() => {
    mergeNotes(library, bundle, wanted.notes);
    mergePins(library, bundle, wanted.pins);
    mergeVerdicts(library, bundle, wanted.verdicts, removed);
  });
  return remarks;
}

/** `moves` has the new path of each file whose path changed. */
export function movePins(library: Library, bundle: string, moves: ReadonlyMap<string, string>): void {
  const moved = annotationsOf(library, bundle).pins.filter(({ file }) => moves.has(file));
  for (const { file, line } of moved) removePin(library, bundle, file, line);
  mergePins(
    library,
    bundle,
    moved.map((pin) => ({ ...pin, file: moves.get(pin.file) ?? pin.file })),
  );
}
