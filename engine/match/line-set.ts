// Line numbers as pairs: a stretch of lines, and a bit for each line in it. Every line of a huge log may be in the set.
// Two sets are joined by joining their arrays.

const STRETCH = 30;

export function addLine(set: number[], line: number): void {
  const [stretch, bit] = [Math.floor(line / STRETCH), 1 << (line % STRETCH)];
  if (set.at(-2) === stretch) set[set.length - 1]! |= bit;
  else set.push(stretch, bit);
}

export function* linesIn(set: readonly number[]): Generator<number> {
  for (let at = 0; at < set.length; at += 2)
    for (let bit = 0; bit < STRETCH; bit++) if (set[at + 1]! & (1 << bit)) yield set[at]! * STRETCH + bit;
}
