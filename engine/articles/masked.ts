import type { Block } from '../model/index.ts';

/** Masks them as one text, since what marks a secret may stand in the passage before it. The masker keeps every line. */
export function maskedPassages(blocks: readonly Block[], mask: (text: string) => string): Block[] {
  const lines = mask(`${blocks.map(({ text }) => text).join('\n')}\n`).split('\n');
  let end = 0;
  return blocks.map((block) => ({
    ...block,
    text: lines.slice(end, (end += block.text.split('\n').length)).join('\n'),
  }));
}
