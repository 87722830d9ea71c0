import type { Input, UnpackOptions } from './entry.ts';
import { Folder } from './folder.ts';
import { checkInput } from './inputs.ts';
import { withOtherPieces } from './other-pieces.ts';
import { Run } from './run.ts';

type Options = Omit<UnpackOptions, 'spoolDir'>;

export interface ListedInputs {
  /** Each folder has its listing, so that it need not be listed again. */
  inputs: Input[];
  /** Equal for equal inputs, and known without reading them. Null if one is a stream or a pipe. */
  sizes: string | null;
  bytes: number;
}

/** Nothing is unpacked here, so nothing is spooled. */
const runWith = (options: Options): Run => new Run({ ...options, spoolDir: '' });

export async function listInputs(given: Input[], options: Options): Promise<ListedInputs> {
  const run = runWith(options);
  const inputs: Input[] = [];
  const sizes: (number | null)[] = [];
  for (const input of withOtherPieces(given)) {
    const checked = await checkInput(run, input);
    inputs.push(input.type === 'path' && checked.type === 'folder' ? { ...input, listing: checked.listing } : input);
    sizes.push(checked.size);
  }
  const known = sizes.filter((size) => size !== null).sort((a, b) => a - b);
  const bytes = known.reduce((sum, size) => sum + size, 0);
  return { inputs, sizes: known.length === sizes.length ? known.join(' ') : null, bytes };
}

/** The checksums that `unpack` gives for these inputs. */
export async function hashInputs(
  { inputs, bytes }: ListedInputs,
  options: Options,
): Promise<{ name: string; sha256: string }[]> {
  const run = runWith(options);
  run.totalBytes = bytes;
  const hashes = [];
  for (const input of inputs) {
    const checked = await checkInput(run, input);
    const reading = checked.type === 'file' ? checked.source : new Folder(run, checked.name, checked.listing);
    try {
      hashes.push({ name: checked.name, sha256: await reading.finish() });
    } finally {
      await reading.close();
    }
  }
  return hashes;
}
