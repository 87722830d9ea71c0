import type { ByteReader } from '../byte-reader.ts';
import type { Run } from '../run.ts';

export interface Decoding {
  run: Run;
  path: string;
  reader: ByteReader;
  /** Only whether it fails is of interest. */
  isTrial?: boolean;
}

/** Decodes to the end of one stream, and leaves the reader just after it. A wrong checksum is thrown as damage. */
export type Decoder = (decoding: Decoding) => AsyncIterable<Buffer>;

/** A decoder gives this after each block whose own checksum is right. */
export const CHECKED: Buffer = Buffer.alloc(0);

/** What stands in for a checksum, where none covers the text after a restart. */
export interface Unchecked {
  /** So much input must decode without a fault. */
  proofBytes: number;
  /** Its first bytes hardly come by chance, so the input may end before that. */
  isMarked: boolean;
  /** Each decoder first gives this much of a guess at the lost text. No copy reaches further back. */
  windowBytes: number;
  /** It guesses otherwise in every byte. */
  twin: Decoder;
}

/** A place at which decoding may be able to start without what came before. */
export interface Restart {
  decode: Decoder;
  unchecked?: Unchecked;
}

export interface Codec {
  decode: Decoder;
  /** What every stream starts with. */
  magic: Buffer;
  /** Whether the bytes at `at` look like such a place within a stream. This is asked of every byte, so it is quick. */
  restartAt?: (bytes: Buffer, at: number) => Restart | undefined;
  /** Each block has a checksum of its own. */
  checksBlocks?: true;
  /** The shortest trial takes as long as decoding this much input does. */
  leastTrialBytes: number;
}
