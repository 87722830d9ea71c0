import { addNote, annotationsOf } from '../annotations.ts';
import type { Library } from '../library.ts';
import { laterOf } from '../merge-text.ts';
import { digestOf, MARKS, notImported, removalsOf, versionOf } from '../removals.ts';
import { decisionsOf, ownEditsOf, putDecision, putOwnFinding, withdraw } from './store.ts';
import type { Decision, OwnFinding } from './types.ts';
import { findingAsText } from './words.ts';

export interface ArrivingDecisions {
  ownFindings: (OwnFinding & { edits: string[] })[];
  decisions: Omit<Decision, 'writtenOn'>[];
  /** The marks of the headlines that the other side has seen and given up. */
  formerHeadlines: string[];
}

export function formerHeadlinesOf(library: Library, bundle: string): string[] {
  return [...removalsOf(library, bundle)].filter((mark) => mark.startsWith('headline '));
}

/** The later version. Where each side changed it, the library's own stays and the other becomes a note on it. */
function mergeFinding(
  library: Library,
  bundle: string,
  own: OwnFinding,
  theirs: OwnFinding,
  edits: string[],
): string[] {
  const ours = { digest: versionOf(own), edits: ownEditsOf(library, bundle, own.id) };
  const digest = versionOf(theirs);
  const later = ours.digest === digest ? 'own' : laterOf(ours, { digest, edits });
  if (later === 'own') return [];
  const seen = [...edits, ...ours.edits.filter((it) => !edits.includes(it))];
  if (later === 'theirs') {
    putOwnFinding(library, bundle, theirs, seen);
    return [];
  }
  putOwnFinding(library, bundle, own, [...seen, digest]);
  addNote(library, bundle, { about: own.id, text: `In an imported case this read: ${findingAsText(theirs)}` });
  return [`"${own.title}" was edited both here and in the file. Yours stays, and the other is a note on it.`];
}

/** The library's own headline stays, unless the other side has seen it and chosen another. */
function mergeHeadline(library: Library, bundle: string, own: Decision, theirs: Decision, former: string[]): string[] {
  if (former.includes(MARKS.decision(own))) {
    withdraw(library, bundle, [own]);
    putDecision(library, bundle, theirs);
    return [`Bundle ${bundle} has the file's headline now, which was chosen in place of yours.`];
  }
  const note = { about: theirs.about, text: 'In an imported case this was the headline.', createdAt: theirs.createdAt };
  const isKnown =
    annotationsOf(library, bundle).notes.some((it) => it.createdAt === note.createdAt && it.text === note.text) ||
    removalsOf(library, bundle).has(MARKS.note(note, digestOf(note.text)));
  if (!isKnown) addNote(library, bundle, note);
  return [`Bundle ${bundle} keeps your headline. The file has another, and that finding has a note that says so.`];
}

/** Adds what the engineer of another library decided. Call it within a write. Gives what the user must be told. */
export function mergeDecisions(library: Library, bundle: string, arriving: ArrivingDecisions): string[] {
  const [removed, held] = [removalsOf(library, bundle), decisionsOf(library, bundle)];
  const remarks: string[] = [];
  const leftOut = new Set<string>();
  for (const { edits, ...theirs } of arriving.ownFindings) {
    const own = held.ownFindings.find(({ id }) => id === theirs.id);
    if (own) remarks.push(...mergeFinding(library, bundle, own, theirs, edits));
    else if (removed.has(MARKS.ownFinding(theirs, versionOf(theirs)))) {
      leftOut.add(theirs.id);
      remarks.push(notImported(bundle, `the finding "${theirs.title}"`));
    } else putOwnFinding(library, bundle, theirs, edits);
  }
  for (const theirs of arriving.decisions.filter(({ about }) => !leftOut.has(about))) {
    const ofItsKind = decisionsOf(library, bundle).decisions.filter(({ kind }) => kind === theirs.kind);
    // One that has followed its finding to another id is known by its time.
    if (ofItsKind.some(({ about, createdAt }) => about === theirs.about || createdAt === theirs.createdAt)) continue;
    const [own] = ofItsKind;
    if (removed.has(MARKS.decision(theirs)))
      remarks.push(
        notImported(bundle, theirs.kind === 'headline' ? 'a choice of headline' : 'the detaching of a symptom'),
      );
    else if (own?.kind === 'headline')
      remarks.push(...mergeHeadline(library, bundle, own, theirs, arriving.formerHeadlines));
    else putDecision(library, bundle, theirs);
  }
  return remarks;
}
