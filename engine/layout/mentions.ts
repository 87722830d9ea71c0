import { LiteralFilter } from '../kernels/literal-filter.ts';
import type { TextFile } from '../read/reader.ts';
import { clipped } from '../read/text/clip.ts';
import { requiredLiterals } from '../read/text/regex-tree.ts';
import { PRODUCTS } from './product-table.ts';

const OPENING_LINES = 40;
const OPENING_WIDTH = 500;

/** A product that the start of a file shows. */
export interface Mention {
  product: string;
  version: string | undefined;
}

interface Sieve {
  filter: LiteralFilter;
  /** By a literal's number, the product whose text holds it. */
  products: (typeof PRODUCTS)[number][];
}

let sieve: Sieve | undefined;

/** Trying each product's pattern on each log would take twenty times as long. */
function makeSieve(): Sieve {
  const literals = PRODUCTS.flatMap((product) =>
    (product.text ? requiredLiterals(product.text.source) : []).map((literal) => ({ literal, product })),
  );
  const filter = new LiteralFilter(literals.length);
  for (const { literal } of literals) filter.add(literal);
  return { filter, products: literals.map(({ product }) => product) };
}

export function mentionsIn(file: TextFile): Mention[] {
  const { filter, products } = (sieve ??= makeSieve());
  let opening = '';
  for (let line = 1; line <= Math.min(OPENING_LINES, file.lineCount); line++)
    opening += `${clipped(file.line(line), OPENING_WIDTH)}\n`;
  const candidates = new Set<Sieve['products'][number] | undefined>();
  filter.scanText(opening, (literal) => candidates.add(products[literal]));
  return [...candidates].flatMap((product) => {
    const match = product?.text?.exec(opening);
    return product && match ? { product: product.id, version: match[1] } : [];
  });
}
