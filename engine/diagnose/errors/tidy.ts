const OPENERS: Record<string, string> = { ')': '(', ']': '[', '}': '{' };

/** A part of a longer message, without the brackets and quotes whose other halves were left behind. */
export function tidy(part: string): string {
  const stray = new Set<number>();
  const open: number[] = [];
  for (const { 0: mark, index } of part.matchAll(/[()[\]{}]/g)) {
    if (!OPENERS[mark]) open.push(index);
    else if (part[open.at(-1) ?? -1] === OPENERS[mark]) open.pop();
    else stray.add(index);
  }
  for (const index of open) stray.add(index);
  let text = part.replace(/[()[\]{}]/g, (mark, index: number) => (stray.has(index) ? '' : mark)).replace(/\s+/g, ' ');
  for (const quote of ['"', "['`]"]) {
    // An apostrophe inside a word is no quote.
    const quotes = [...text.matchAll(new RegExp(`(?<!\\w)${quote}|${quote}(?!\\w)`, 'g'))].map(({ index }) => index);
    const lone = quotes.length % 2 === 0 ? undefined : quotes[0] === 0 ? 0 : quotes.at(-1);
    if (lone !== undefined) text = text.slice(0, lone) + text.slice(lone + 1);
  }
  return text.replace(/^[\s,;:]+|[\s,;:.\\]+$/g, '').replace(/^"([^"]*)"$|^\[([^[\]]* [^[\]]*)\]$/, '$1$2');
}

/** Cuts between words, and in the middle: a line starts with what failed and ends with why. */
export function brief(text: string, length: number): string {
  if (text.length <= length) return text;
  const head = text.slice(0, Math.floor(length * 0.55)).replace(/\s+\S{0,30}$/, '');
  const tail = text.slice(head.length + 3 - length).replace(/^\S{0,30}\s+|^[^\s/]{0,30}(?=\/)/, '');
  // Neither cut may leave half a character.
  return `${head.replace(/[\ud800-\udbff]$/, '')} … ${tail.replace(/^[\udc00-\udfff]/, '')}`;
}
