import { literalStarts } from '../../kernels/block-index.ts';
import type { TextBlock } from '../../read/text/text-block.ts';

/** ASCII has the same bytes in every encoding of a block, so nothing is decoded. */
export function linesHolding(block: TextBlock, literal: string, matchCase: boolean): number[] {
  return literalStarts(block.bytes, literal, matchCase).map((at) => block.lineAt(at));
}
