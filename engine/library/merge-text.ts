const paragraphsOf = (text: string): string[] => text.split(/\n{2,}/).filter((it) => it.trim() !== '');

/** Whole words only, so that "node 1" is not taken to be within "node 12". */
const holds = (text: string, part: string): boolean => ` ${wordsOf(text)} `.includes(` ${wordsOf(part)} `);
const wordsOf = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** All that either text says, with no paragraph twice. Merging the result with either text again changes nothing. */
export function mergeText(ours: string, theirs: string): string {
  const added = paragraphsOf(theirs).filter((it) => !holds(ours, it));
  if (added.length === 0) return ours;
  return [...paragraphsOf(ours).filter((own) => !added.some((it) => holds(it, own))), ...added].join('\n\n');
}

/** A digest of a text, and of each that it was before. */
interface Version {
  digest: string;
  edits: string[];
}

/** Which of two different versions follows the other. Neither does where each side made a change. */
export function laterOf(own: Version, theirs: Version): 'own' | 'theirs' | 'neither' {
  const [isOlder, isNewer] = [own.edits.includes(theirs.digest), theirs.edits.includes(own.digest)];
  // Both hold where an edit was taken back.
  if (isOlder && (!isNewer || own.edits.length > theirs.edits.length)) return 'own';
  return isNewer && (!isOlder || theirs.edits.length > own.edits.length) ? 'theirs' : 'neither';
}
