import { isAscii, isUtf8 } from 'node:buffer';
import { crc32 } from 'node:zlib';
import { Damage } from '../damage.ts';
import { printable, withSlashes } from '../names.ts';
import type { Run } from '../run.ts';
import type { CodePage } from './code-page.ts';
import { extraField } from './record.ts';

const UNICODE_PATH_FIELD = 0x7075;

/** A name as it lies in a zip. */
export interface RawName {
  bytes: Buffer;
  isMarkedUtf8: boolean;
  extra: Buffer;
  /** The number of the operating system that wrote it. Only the directory has it. */
  system?: number;
}

function statedName({ bytes, isMarkedUtf8, extra }: RawName): string | undefined {
  if (isMarkedUtf8 && isUtf8(bytes)) return bytes.toString();
  // A version, the checksum of the name that it stands for, and that name in UTF-8.
  const field = extraField(extra, UNICODE_PATH_FIELD);
  if (field.length > 5 && field.readUInt32LE(1) === crc32(bytes) && isUtf8(field.subarray(5)))
    return field.toString('utf8', 5);
  return isAscii(bytes) ? bytes.toString() : undefined;
}

/** Decodes the names of one zip. Windows writes them in its own code page, and does not say which that is. */
export class ZipNames {
  readonly #run: Run;
  readonly #path: string;
  /** A name from one of these is valid UTF-8 only by chance. One that another system added to the zip is UTF-8. */
  readonly #systemsWithPage = new Set<number | undefined>();
  #page: CodePage | undefined;

  constructor(run: Run, path: string) {
    this.#run = run;
    this.#path = path;
  }

  /** The more names come at once, the surer is the choice. */
  async decode(names: RawName[]): Promise<string[]> {
    const stated = names.map(statedName);
    const notUtf8 = names.filter(({ bytes }, at) => stated[at] === undefined && !isUtf8(bytes));
    const legacy = notUtf8.map(({ bytes }) => bytes);
    for (const { system } of notUtf8) this.#systemsWithPage.add(system);
    if (legacy[0] && !this.#page) {
      this.#page = (await import('./code-page.ts')).codePageOf(legacy);
      const text = `${this.#path} does not say which code page its file names are in. They were read as ${this.#page.name}, which fits best, so a name such as "${printable(this.#page.decode(legacy[0]))}" may be shown wrongly. The files' content is not affected.`;
      this.#run.report(new Damage('ambiguous', this.#path, text));
    }
    return names.map(({ bytes, system }, at) => {
      const page = this.#systemsWithPage.has(system) ? this.#page : undefined;
      // Decoded first: in Japanese and Chinese, the second byte of a character may be that of a backslash.
      return withSlashes(stated[at] ?? page?.decode(bytes) ?? bytes.toString());
    });
  }
}
