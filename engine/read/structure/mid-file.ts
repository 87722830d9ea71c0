import type { BytePlace } from '../reader.ts';
import { boundaryOf } from './boundary.ts';
import type { Lines } from './lines.ts';
import type { Readers } from './registry.ts';

/** Where to start looking for structure. `documents`: for YAML and JSON too. */
export interface Search {
  from: number;
  documents: boolean;
}

/** The words that a table, a description or a unit's status starts with. */
const OPENERS = ['NAME', 'LAST', 'Name:', 'CONTAINER', 'UNIT', 'Loaded:', 'The Monit'];
/** How boundaries start that have no prompt sign. */
const BARE = ['kubectl', 'oc ', '====', '----', '➜', 'λ'];
const PROGRAM =
  /(?:^|[\s/])(?:kubectl|k|oc|bosh|tkgi|pks|monit|terraform|tanzu|vcf|clusterctl|cat|helm|systemctl|crictl|docker)(?:\.exe)?(?: |$)/;

const pairAt = (bytes: Buffer, at: number): number => ((bytes[at] ?? 0) << 8) | (bytes[at + 1] ?? 0);

function pairsOf(words: readonly string[]): Uint8Array {
  const table = new Uint8Array(2 ** 16);
  for (const word of words) table[pairAt(Buffer.from(word), 0)] = 1;
  return table;
}

const STARTS = pairsOf([...OPENERS, ...BARE]);
/** `❯` is told by its last byte. */
const PROMPT_SIGNS = new Uint8Array(256);
for (const sign of '$#%>+❯') PROMPT_SIGNS[Buffer.from(sign).at(-1) ?? 0] = 1;

const PROMPT_WORDS = 4;
const PROMPT_BYTES = 120;
const [NEWLINE, SPACE, BRACE] = [0x0a, 0x20, 0x7b];

/** Rules out nearly every line of a log by its first few bytes. */
function mayBeOutput({ block, offset }: BytePlace): boolean {
  const end = Math.min(block.length, offset + PROMPT_BYTES);
  let at = offset;
  while (at < end && (block[at] ?? 0) <= SPACE && block[at] !== NEWLINE) at++;
  if (STARTS[pairAt(block, at)]) return true;
  if (block[at] === BRACE) return false;
  for (let words = 0; at < end && words < PROMPT_WORDS; at++) {
    const byte = block[at] ?? 0;
    if (byte > SPACE) continue;
    if (byte === NEWLINE) return false;
    if (PROMPT_SIGNS[block[at - 1] ?? 0]) return true;
    words++;
  }
  return false;
}

/** Enough lines for a reader to know its format. */
const SAMPLE_LINES = 40;

/**
 * Command output anywhere in a long text. Documents are sought only where someone ran a command:
 * an object that a program printed in its log is not the state of the cluster.
 */
export function outputInside(lines: Lines, readers: Readers): Search | null {
  let from: number | undefined;
  let sampled = 0;
  for (let line = 1; lines.placeOf && line <= lines.last; line++) {
    if (!mayBeOutput(lines.placeOf(line))) continue;
    const text = lines.at(line);
    const boundary = boundaryOf(text);
    if (
      boundary?.type === 'container' ||
      boundary?.type === 'section' ||
      (boundary?.type === 'command' && PROGRAM.test(boundary.command ?? ''))
    ) {
      return { from: from ?? line, documents: true };
    }
    if (from !== undefined || line <= sampled || !OPENERS.some((word) => text.trimStart().startsWith(word))) continue;
    // A unit's name is on the line above.
    const first = Math.max(1, line - 1);
    const sample = Array.from({ length: Math.min(SAMPLE_LINES, lines.last + 1 - first) }, (_, index) =>
      lines.at(first + index),
    );
    from = readers.readText(sample, first, null)[0]?.line;
    if (from !== undefined) from = Math.min(from, line);
    sampled = line + SAMPLE_LINES / 2;
  }
  return from === undefined ? null : { from, documents: false };
}
