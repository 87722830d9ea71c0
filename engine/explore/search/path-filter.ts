function holds(path: string, word: string): boolean {
  let at = 0;
  for (const part of word.split('*')) {
    const found = path.indexOf(part, at);
    if (found === -1) return false;
    at = found + part.length;
  }
  return true;
}

/** A path passes when it holds any plain word and no word after `!`. `*` stands for anything; case is ignored. */
export function pathFilter(filter: string): (path: string) => boolean {
  const words = filter
    .toLowerCase()
    .split(/[\s,]+/)
    .filter((word) => word !== '' && word !== '!');
  const wanted = words.filter((word) => !word.startsWith('!'));
  const unwanted = words.filter((word) => word.startsWith('!')).map((word) => word.slice(1));
  return (original) => {
    const path = original.toLowerCase();
    return (
      (wanted.length === 0 || wanted.some((word) => holds(path, word))) && !unwanted.some((word) => holds(path, word))
    );
  };
}
