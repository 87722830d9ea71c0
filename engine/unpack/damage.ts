import { messageOf, type Notice, type NoticeCode } from '../model/index.ts';

/** Ends the reading of one file or archive and becomes a notice. Any other error ends the whole import. */
export class Damage extends Error {
  readonly code: NoticeCode;
  readonly file: string;

  constructor(code: NoticeCode, file: string, text: string) {
    super(text);
    this.code = code;
    this.file = file;
  }
}

/** Harmless when what came before is known to be whole, as after the end marker of a tar. */
export class TrailingJunk extends Damage {
  constructor(file: string) {
    super('corrupt', file, `${file} has unknown bytes after its compressed data, which were not read.`);
  }
}

/** Bytes are missing here, but more follow. It comes among the chunks, and a read that meets it throws it. */
export class Gap extends Damage {
  /** What follows is known to start with a whole line. */
  readonly endsAtLine: boolean;

  constructor(code: NoticeCode, file: string, text: string, endsAtLine = false) {
    super(code, file, text);
    this.endsAtLine = endsAtLine;
  }
}

export type Chunks = AsyncIterable<Buffer | Gap>;

export const stoppedIn = (file: string): string => `Reading stopped in ${file}.`;

/** Stored bundles keep their notices, so the last two sequels are those of earlier releases. */
const STOPPED_IN =
  / Reading stopped in (.+?)\.(?: (?:The data after|Reading continued|What follows|Reading went on) |$)/;

/** The damaged file, and the one inside it that lacks its end. */
export function filesCutBy({ file, text }: Notice): (string | null)[] {
  const inner = STOPPED_IN.exec(text)?.[1];
  return inner === undefined ? [file] : [file, inner];
}

export function truncated(file: string): Damage {
  return new Damage('truncated', file, `${file} is truncated, so its end is missing; download or copy it again.`);
}

export function corrupt(file: string, detail: string): Damage {
  return new Damage('corrupt', file, `${file} is damaged (${detail}), so part of it may be missing or wrong.`);
}

export function badChecksum(file: string): Damage {
  return corrupt(file, 'its checksum does not match');
}

export function unreadable(file: string, error: unknown): Damage {
  return new Damage('unreadable', file, `${file} could not be read: ${messageOf(error)}.`);
}
