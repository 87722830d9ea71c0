/** Spaces, line ends and marks of no width, which come along when a value is copied from a terminal, page or chat. */
const STRAY = /[\s\p{Cf}\u0085]/u;
const NO_WIDTH = /[\u00ad\u200b\u2060\ufeff]/g;

/** What the user meant by a value for a placeholder. What looks like a space inside it is one. */
export function tidyValue(typed: string): string {
  const characters = Array.from(typed.replace(NO_WIDTH, '').replace(/\p{Zs}/gu, ' '));
  const isOwn = (character: string): boolean => !STRAY.test(character);
  return characters.slice(characters.findIndex(isOwn), characters.findLastIndex(isOwn) + 1).join('');
}
