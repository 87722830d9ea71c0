import { BLOCK_BYTES, looksLikeTar } from './tar/header.ts';

export const SNIFF_BYTES = BLOCK_BYTES;
export const SIGNATURE_BYTES = 10;

export type Compression = 'gzip' | 'xz' | 'zstd' | 'bzip2';
export type Format =
  | { type: Compression }
  | { type: 'tar' }
  | { type: 'zip' }
  | { type: '7z' }
  | { type: 'rar' }
  | { type: 'unsupported'; reason: string };

function unsupported(what: string, program: string): Format {
  return {
    type: 'unsupported',
    reason: `${what}, which is not supported; unpack it with ${program} and add the result`,
  };
}

/** Patterns for a file's first bytes, in hexadecimal. */
const SIGNATURES: [RegExp, Format][] = [
  [/^1f8b08/, { type: 'gzip' }],
  [/^504b(?:0304|0506|(?:0708|3030)504b0304)/, { type: 'zip' }],
  [/^fd377a585a00/, { type: 'xz' }],
  [/^28b52ffd/, { type: 'zstd' }],
  // Parallel zstd starts with a skippable frame.
  [/^5.2a4d18/, { type: 'zstd' }],
  [/^425a683[1-9](?:314159265359|177245385090)/, { type: 'bzip2' }],
  [/^377abcaf271c/, { type: '7z' }],
  [/^526172211a07/, { type: 'rar' }],
  [/^04224d18/, unsupported('an LZ4 file', 'lz4 -d')],
  [/^4c5a495001/, unsupported('an lzip file', 'lzip -d')],
  [/^1f9d[89]/, unsupported('a .Z file', 'gzip -d')],
];

/** Tells a container by its first bytes. Null means a plain file. */
export function sniff(head: Buffer): Format | null {
  if (looksLikeTar(head)) return { type: 'tar' };
  const hex = head.toString('hex', 0, SIGNATURE_BYTES);
  return SIGNATURES.find(([pattern]) => pattern.test(hex))?.[1] ?? null;
}
